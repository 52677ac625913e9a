import * as v from "valibot";
import { EDGES } from "./edges";
import { SetupSchema } from "./settings";
import { FOODS, THINGS, TRAPS } from "./vocabulary";

const Amount = v.pipe(v.number(), v.finite());
const amounts = <const Name extends string>(...names: Name[]) => v.entriesFromList(names, Amount);
const Thing = v.picklist(THINGS);
const Food = v.nullable(v.picklist(FOODS));
const Point = v.object(amounts("x", "y"));

/** A match as plain data, in the database or on a device. It holds no entity id and no name. */
export const SnapshotSchema = v.pipe(
  v.object({
    setup: SetupSchema,
    random: Amount,
    match: v.object({
      ...amounts("tick", "launches", "floats", "stirredAt", "endsAt"),
      phase: v.picklist(["playing", "full", "finale", "over"]),
      eat: Food,
      avoid: Food,
      last: v.nullable(Thing),
    }),
    hippos: v.array(
      v.object({
        ...amounts("at", "aim", "score"),
        served: v.object(amounts("wanted", "harmful", "other")),
        trouble: v.nullable(v.object({ trap: v.picklist(TRAPS), endsAt: Amount })),
      }),
    ),
    floats: v.array(
      v.object({
        ...amounts("id", "sinksAt"),
        thing: Thing,
        position: Point,
        velocity: Point,
        bound: v.nullable(v.object({ edge: v.picklist(EDGES), lot: v.picklist(["wanted", "harmful", "other"]) })),
      }),
    ),
    waves: v.array(v.object({ ...amounts("left", "dueAt"), thing: Thing })),
  }),
  v.check(({ setup, hippos }) => setup.hippos.length === hippos.length),
);

/** See {@link SnapshotSchema}. */
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;
