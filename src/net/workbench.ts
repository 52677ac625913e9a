import * as v from "valibot";
import type { Work } from "../save/packs";
import { route } from "./route";

/** The id of the kept pack in which a teacher's Workshop is handed to a room, with the packs under it worked in. */
export const OWN_PACK = "workshop";

/** Whose work it is, and how often it has been saved. `owner` tells accounts apart, and grants nothing. */
export interface Workbench {
  owner: string;
  revision: number;
}

/** A teacher's Workshop, as her account keeps it. */
export const WORKBENCH_ROUTES = {
  /** Anybody may ask. It is null unless a teacher is signed in. */
  findWorkbench: route<{ workbench: Workbench | null }>()("GET", "workbench", v.strictObject({})),
  readWorkbench: route<Workbench & { work: Work }>()("GET", "teacher/workbench", v.strictObject({})),
  /** Saves the next revision. Nothing is saved if the account is not `owner`'s, or has gone past `revision`. */
  saveWorkbench: route<{ isSaved: boolean }>()(
    "PUT",
    "teacher/workbench",
    v.strictObject({
      owner: v.string(),
      revision: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 30)),
      work: v.unknown(),
    }),
  ),
};
