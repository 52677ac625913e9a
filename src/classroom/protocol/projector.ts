import * as v from "valibot";
import type { Pack } from "../../../content/schema/pack";
import type { ServerAddresses } from "./addresses";
import type { Placing } from "../../games/trail/protocol/report";
import { TokenSchema } from "./codes";
import type { Room } from "./rooms";
import { route } from "../../net/route";

/** The key in a projector's link. One that was mistyped is `not-found`, not malformed. */
export const WatchKeySchema = v.pipe(v.string(), v.maxLength(100));

/** The input of a route that a projector calls. */
export const WatchingSchema = v.strictObject({ watch: WatchKeySchema });

/** Only the first few are shown, so that nobody is last in front of the class. */
export const PROJECTED_LEADERS = 3;

/** A projector holds a key in place of a sign-in. With `{ watch }` it can also follow its room in the teacher's namespace. */
export const PROJECTOR_ROUTES = {
  /** For the room's teacher. Pass it to {@link projectorLink}. */
  watchKey: route<{ watch: string }>()("GET", "teacher/rooms/:room/watch-key", v.strictObject({ room: TokenSchema })),
  find: route<Pick<Room, "id" | "kind"> & ServerAddresses>()("POST", "projector/find", WatchingSchema),
  /** These two are for the board game's rooms. */
  packs: route<{ packs: Pack[] }>()("POST", "projector/packs", WatchingSchema),
  leaders: route<{ placings: Placing[] }>()("POST", "projector/leaders", WatchingSchema),
};

/** The link that shows a room's projector view, in the room's language, and can change nothing. */
export function projectorLink(address: string, language: string, watch: string): string {
  return new URL(`?mode=teacher&lang=${language}#watch=${watch}`, address).href;
}
