import { BOARD_KIND } from "../protocol/room";
import { PROJECTED_LEADERS, PROJECTOR_ROUTES as ROUTES } from "../../../classroom/protocol/projector";
import { serveRoute } from "../../../classroom/server/http";
import { refuse } from "../../../classroom/server/refuse";
import { pupilsIn } from "../../../classroom/server/rooms/devices";
import { watchedRoom } from "../../../classroom/server/rooms/projector";
import type { Board } from "./content";
import { gamesIn } from "./games";
import { leaderboardOf } from "./leaderboard";

/** Serves what a projector needs beside the live view: the room's packs, and its first few places at the end. */
export function serveBoardProjector(board: Board): void {
  serveRoute(board, ROUTES.packs, async ({ watch }) => {
    const { id } = await watchedRoom(board, watch, BOARD_KIND);
    return { packs: (await board.dealOf(await board.db(), id)).packs };
  });

  serveRoute(board, ROUTES.leaders, async ({ watch }) => {
    const { id, endedAt } = await watchedRoom(board, watch, BOARD_KIND);
    if (endedAt === null) refuse("room-not-ended");
    const db = await board.db();
    const { placings } = leaderboardOf(await pupilsIn(db, id), await gamesIn(db, id));
    return { placings: placings.slice(0, PROJECTED_LEADERS) };
  });
}
