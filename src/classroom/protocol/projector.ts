import * as v from "valibot";
import { route } from "../../net/route";
import type { ServerAddresses } from "./addresses";
import { TokenSchema } from "./codes";
import type { Room } from "./rooms";

/** The key in a projector's link. One that was mistyped is `not-found`, not malformed. */
export const WatchKeySchema = v.pipe(v.string(), v.maxLength(100));

/** The input of a route that a projector calls. */
export const WatchingSchema = v.strictObject({ watch: WatchKeySchema });

/** A projector holds a key in place of a sign-in. With `{ watch }` it can also follow its room in the teacher's namespace. */
export const PROJECTOR_ROUTES = {
  /** For the room's teacher. Pass it to {@link projectorLink}. */
  watchKey: route<{ watch: string }>()("GET", "teacher/rooms/:room/watch-key", v.strictObject({ room: TokenSchema })),
  find: route<Pick<Room, "id" | "kind"> & ServerAddresses>()("POST", "projector/find", WatchingSchema),
};

/** The link that shows a room's projector view, in the room's language, and can change nothing. */
export function projectorLink(address: string, language: string, watch: string): string {
  return new URL(`?mode=teacher&lang=${language}#watch=${watch}`, address).href;
}
