import { BOARD_KIND } from "../protocol/room";
import { PROJECTED_LEADERS, TRAIL_PROJECTOR_ROUTES as ROUTES } from "../protocol/projector";
import { serveRoute } from "../../../classroom/server/http";
import { refuse } from "../../../classroom/server/refuse";
import { pupilsIn } from "../../../classroom/server/rooms/devices";
import { watchedRoom } from "../../../classroom/server/rooms/projector";
import type { TrailContext } from "./context";
import { gamesIn } from "./games";
import { leaderboardOf } from "./leaderboard";

/** Serves what a projector needs beside the live view: the room's packs, and its first few places at the end. */
export function serveProjectorRoutes(context: TrailContext): void {
  serveRoute(context, ROUTES.packs, async ({ watch }) => {
    const { id } = await watchedRoom(context, watch, BOARD_KIND);
    return { packs: (await context.dealOf(await context.db(), id)).packs };
  });

  serveRoute(context, ROUTES.leaders, async ({ watch }) => {
    const { id, endedAt } = await watchedRoom(context, watch, BOARD_KIND);
    if (endedAt === null) refuse("room-not-ended");
    const db = await context.db();
    const { placings } = leaderboardOf(await pupilsIn(db, id), await gamesIn(db, id));
    return { placings: placings.slice(0, PROJECTED_LEADERS) };
  });
}
