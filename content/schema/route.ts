import * as v from "valibot";
import { FEATURES, FUELS, MOST_CELLS, MOST_PLANETS } from "../route-vocabulary";
import { between, ColourSchema, IdSchema, list, TextSchema, whole } from "./basics";

const FuelSchema = v.picklist(FUELS);

/** A state of the machine. `arcs` gives the planet that each colour leads to, so no colour can lead two ways. */
export const PlanetSchema = v.strictObject({
  id: IdSchema,
  at: v.strictTuple([between(0, 8), between(0, 4)]),
  has: v.optional(v.picklist(FEATURES)),
  arcs: v.optional(v.record(FuelSchema, IdSchema)),
  opens: v.optional(IdSchema),
  model: v.optional(IdSchema),
});

/** A level of Star Routes. The probe starts on the first planet. */
export const RouteSchema = v.strictObject({
  id: IdSchema,
  name: TextSchema,
  text: v.optional(TextSchema),
  fact: v.optional(TextSchema),
  at: v.strictTuple([between(0, 200), between(0, 2)]),
  model: v.optional(IdSchema),
  sky: v.optional(ColourSchema),
  cells: whole(1, MOST_CELLS),
  stock: v.optional(v.record(FuelSchema, whole(0, MOST_CELLS))),
  sealed: v.optional(list(FuelSchema, MOST_CELLS, 1)),
  fog: v.optional(v.boolean()),
  coach: v.optional(v.boolean()),
  planets: list(PlanetSchema, MOST_PLANETS, 2),
});

/**
 * A level of Star Routes.
 * @interface
 */
export type RouteLevel = v.InferOutput<typeof RouteSchema>;
/**
 * A planet of a level.
 * @interface
 */
export type Planet = v.InferOutput<typeof PlanetSchema>;
