import type { Pack } from "../../../../content/schema/pack";
import { WatchingSchema } from "../../../classroom/protocol/projector";
import { route } from "../../../net/route";
import type { Placing } from "./report";

/** Only the first few are shown, so that nobody is last in front of the class. */
export const PROJECTED_LEADERS = 3;

/** What a projector's key opens in one of the trail's rooms, beside the live view. */
export const TRAIL_PROJECTOR_ROUTES = {
  packs: route<{ packs: Pack[] }>()("POST", "projector/packs", WatchingSchema),
  leaders: route<{ placings: Placing[] }>()("POST", "projector/leaders", WatchingSchema),
};
