import { asc, eq } from "drizzle-orm";
import { goalOf } from "../protocol/dashboard";
import { PROJECTED_LEADERS, TRAIL_PROJECTOR_ROUTES } from "../protocol/projector";
import { REPORT_ROUTES as ROUTES, type ClassSummary, type Placing, type Report } from "../protocol/report";
import { BOARD_KIND } from "../protocol/room";
import { SHEET_FORMATS } from "../../../classroom/protocol/sheet-formats";
import type { RoomRow } from "../../../classroom/server/database/schema";
import type { Sender } from "../../../classroom/server/requests";
import { serveRoute } from "../../../classroom/server/http";
import { refuse } from "../../../classroom/server/refuse";
import { deviceOf, devicesIn, pupilsIn } from "../../../classroom/server/rooms/devices";
import { watchedRoom } from "../../../classroom/server/rooms/projector";
import { readRoom, roomRoutes } from "../../../classroom/server/rooms/rooms";
import { sendSheet } from "../../../classroom/server/send-sheet";
import type { TrailContext } from "./context";
import { gamesIn } from "./games";
import { leaderboardOf } from "./leaderboard";
import { reportOf } from "./report";
import { games } from "./schema";
import { leaderboardSheet, reportSheets } from "./sheets";

/** Pupils see only the top of the leaderboard, so that nobody is shown to be last. */
const LEADERS = 5;

async function readLeaderboard(context: TrailContext, room: RoomRow): Promise<ReturnType<typeof leaderboardOf>> {
  if (room.endedAt === null) refuse("room-not-ended");
  const db = await context.db();
  return leaderboardOf(await pupilsIn(db, room.id), await gamesIn(db, room.id));
}

async function readReport(context: TrailContext, room: RoomRow, language: string): Promise<Report> {
  const db = await context.db();
  const played = await db
    .select({ players: games.players, snapshot: games.snapshot, aided: games.aided })
    .from(games)
    .where(eq(games.room, room.id))
    .orderBy(asc(games.startedAt), asc(games.id));
  return reportOf((await context.dealOf(room.id)).content, language, await pupilsIn(db, room.id), played);
}

/** What a device may know of how the room has gone: the class's goal, its own pupils' scores, and the leaders. */
export async function summary(context: TrailContext, sender: Sender): Promise<ClassSummary> {
  const db = await context.db();
  const { endedAt, showsNames, showsRankings } = await readRoom(db, sender.room);
  const devices = (await devicesIn(db, sender.room)).map(deviceOf);
  const played = await gamesIn(db, sender.room);
  const { placings } = leaderboardOf(
    devices.flatMap(({ pupils }) => pupils),
    played,
  );
  const own = devices.find(({ id }) => id === sender.id)?.pupils ?? [];
  const isOwn = ({ pupil }: Placing) => own.some(({ id }) => id === pupil);
  const isRanked = endedAt !== null && showsRankings;
  return {
    goal: goalOf({ devices, games: played }),
    own: placings.filter(isOwn).map((placing) => ({ ...placing, place: isRanked ? placing.place : null })),
    leaders: placings
      .slice(0, isRanked ? LEADERS : 0)
      .map((placing) => (showsNames || isOwn(placing) ? placing : { ...placing, pupil: "", nickname: "" })),
  };
}

/** Serves the leaderboard, the report and their tables to a room's own teacher, and its first few places to its projector. */
export function serveOutcome(context: TrailContext): void {
  const serveRoomRoute = roomRoutes(context, BOARD_KIND);
  serveRoomRoute(ROUTES.leaderboard, (room) => readLeaderboard(context, room));
  serveRoomRoute(ROUTES.report, async (room, { language }) => ({ report: await readReport(context, room, language) }));

  for (const format of SHEET_FORMATS) {
    serveRoomRoute(ROUTES[format], async (room, { sheet, language }, { reply }) => {
      const { content } = await context.dealOf(room.id);
      const table =
        sheet === "leaderboard"
          ? leaderboardSheet(content, language, await readLeaderboard(context, room))
          : reportSheets(content, language, await readReport(context, room, language))[sheet];
      return sendSheet(reply, `clean-air-trail-${room.code}-${sheet}`, format, table);
    });
  }

  serveRoute(context, TRAIL_PROJECTOR_ROUTES.leaders, async ({ watch }) => {
    const { placings } = await readLeaderboard(context, await watchedRoom(context, watch, BOARD_KIND));
    return { placings: placings.slice(0, PROJECTED_LEADERS) };
  });
}
