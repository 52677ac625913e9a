import type { Baker } from "../../../../../systems/render/bake/baker";
import { createBaker } from "../../../../../systems/render/bake/queue";
import { bakery } from "../../../../platform/art";
import { modelsFor } from "./figure";

const CACHE_BYTES = 8 * 1024 * 1024;

/** A baker that also makes a shot's swaps. It shares the page's worker, and its cache goes when it is let go of. */
export function createCastBaker(): Baker {
  return createBaker({
    ...bakery,
    cacheBytes: CACHE_BYTES,
    run: async (job) => bakery.run({ ...job, models: modelsFor(bakery.models(), job.shot) }),
  });
}
