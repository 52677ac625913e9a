import type { JSX } from "preact";
import type { Addresses } from "../../../../classroom/account/addresses";
import type { Flip } from "../../../../classroom/teacher/room/frame";
import type { Dashboard } from "../../protocol/dashboard";
import type { WatchedRoom } from "./watch";

/** What each of a room's screens is given. `notices` tell of a lost connection, a pause or a refusal. */
export interface RoomProps extends Pick<WatchedRoom, "quietMs"> {
  dashboard: Dashboard;
  addresses: Addresses;
  flip: Flip;
  notices: JSX.Element;
}
