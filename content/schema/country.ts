import * as v from "valibot";
import { CONTINENTS } from "../continents";
import { between, IdSchema, list, TextSchema } from "./basics";

const ClueSchema = v.strictObject({ picture: v.optional(IdSchema), text: TextSchema });
const FactSchema = v.strictObject({ text: TextSchema });

/** A country of Globe Spinner. Its id finds its flag, and `at` its outline. */
export const CountrySchema = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[A-Z]{2}$/, 'a two-letter country code such as "PT"')),
  name: TextSchema,
  aliases: v.optional(list(v.pipe(v.string(), v.regex(/\S/, "a name"), v.maxLength(80)), 40)),
  continent: v.picklist(CONTINENTS),
  at: v.strictTuple([between(-180, 180), between(-90, 90)]),
  animal: ClueSchema,
  food: ClueSchema,
  flag: ClueSchema,
  facts: list(FactSchema, 2, 2),
  air: FactSchema,
});

/**
 * A country of Globe Spinner.
 * @interface
 */
export type Country = v.InferOutput<typeof CountrySchema>;
