import * as v from "valibot";
import type { Fields, Format } from "../../../save/format";
import type { Progress } from "./progress";

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Ids = v.array(v.string());
const Checkpoint = v.object({ base: v.string(), hops: Count, banked: Ids, seen: Ids });

const ProgressSchema = v.object({
  playing: v.nullable(v.union([v.literal("open"), v.object({ level: v.string() })])),
  records: v.array(v.object({ id: v.string(), score: Count, rating: v.picklist([1, 2, 3]), goals: Ids })),
  checkpoints: v.array(v.object({ ...Checkpoint.entries, level: v.string() })),
  voyage: v.nullable(
    v.object({
      seed: v.pipe(v.number(), v.finite()),
      depth: v.pipe(Count, v.minValue(1)),
      score: Count,
      checkpoint: v.nullable(Checkpoint),
    }),
  ),
});

function addCheckpoints(first: Fields): Fields {
  return { ...first, checkpoints: [], voyage: first.voyage && { ...first.voyage, checkpoint: null } };
}

/** How Star Routes' progress is stored. Version 1 had no checkpoints. */
export const PROGRESS_FORMAT: Format<Progress> = {
  steps: [addCheckpoints],
  read: (stored: Fields): Progress | null => (v.is(ProgressSchema, stored) ? stored : null),
};
