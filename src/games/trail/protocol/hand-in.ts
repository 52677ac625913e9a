import * as v from "valibot";
import { TokenSchema } from "../../../classroom/protocol/codes";
import { route } from "../../../net/route";
import { GAME_REQUESTS } from "./games";

/** The ask `report` with no socket, so that a device can send the moves that it owes without taking its seat. */
export const HAND_IN = route()(
  "POST",
  "seat/moves",
  v.strictObject({ token: TokenSchema, ...GAME_REQUESTS.report.entries }),
);
