import * as v from "valibot";
import type { Problem } from "../../../content/check/problem";
import { IdSchema } from "../../../content/schema/basics";
import type { Pack } from "../../../content/schema/pack";
import type { Text } from "../../../content/text";
import { route } from "../../net/route";

/** One of a teacher's packs on the server. */
export interface PackListing {
  id: string;
  name: Text | null;
  cards: number;
  savedAt: number;
}

const OfPack = { id: IdSchema };

/** A teacher's own Workshop packs. */
export const PACK_ROUTES = {
  listPacks: route<{ packs: PackListing[] }>()("GET", "teacher/packs", v.strictObject({})),
  readPack: route<{ pack: Pack }>()("GET", "teacher/packs/:id", v.strictObject(OfPack)),
  /** Checks a pack and keeps it in place of any with the same id. Rooms that open afterwards have the change. */
  savePack: route<{ pack: PackListing; warnings: Problem[] }>()(
    "POST",
    "teacher/packs",
    v.strictObject({ pack: v.unknown() }),
  ),
  deletePack: route()("DELETE", "teacher/packs/:id", v.strictObject(OfPack)),
};
