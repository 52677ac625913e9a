import { asc, eq } from "drizzle-orm";
import { goalOf } from "../protocol/dashboard";
import { REPORT_ROUTES as ROUTES, type ClassSummary, type Placing, type Report } from "../protocol/report";
import { BOARD_KIND } from "../protocol/room";
import { SHEET_FORMATS } from "../../../classroom/protocol/sheet-formats";
import { serveTeacherRoute } from "../../../classroom/server/accounts/logins";
import type { Db } from "../../../classroom/server/database/db";
import type { RoomRow } from "../../../classroom/server/database/schema";
import type { Sender } from "../../../classroom/server/requests";
import { refuse } from "../../../classroom/server/refuse";
import { deviceOf, devicesIn, pupilsIn } from "../../../classroom/server/rooms/devices";
import { ownRoom, readRoom } from "../../../classroom/server/rooms/rooms";
import { sendSheet } from "../../../classroom/server/send-sheet";
import type { TrailContext } from "./context";
import { gamesIn } from "./games";
import { leaderboardOf } from "./leaderboard";
import { reportOf } from "./report";
import { games } from "./schema";
import { leaderboardSheet, reportSheets } from "./sheets";

/** Pupils see only the top of the leaderboard, so that nobody is shown to be last. */
const LEADERS = 5;

async function readLeaderboard(db: Db, room: RoomRow): Promise<ReturnType<typeof leaderboardOf>> {
  if (room.endedAt === null) refuse("room-not-ended");
  return leaderboardOf(await pupilsIn(db, room.id), await gamesIn(db, room.id));
}

async function readReport(context: TrailContext, db: Db, room: RoomRow, language: string): Promise<Report> {
  const played = await db
    .select({ players: games.players, snapshot: games.snapshot, aided: games.aided })
    .from(games)
    .where(eq(games.room, room.id))
    .orderBy(asc(games.startedAt), asc(games.id));
  return reportOf((await context.dealOf(db, room.id)).content, language, await pupilsIn(db, room.id), played);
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

/** Serves the leaderboard, the report and their tables to a room's own teacher. */
export function serveOutcome(context: TrailContext): void {
  serveTeacherRoute(context, ROUTES.leaderboard, async ({ room }, teacher) => {
    const db = await context.db();
    return readLeaderboard(db, await ownRoom(db, teacher, room, BOARD_KIND));
  });

  serveTeacherRoute(context, ROUTES.report, async ({ room, language }, teacher) => {
    const db = await context.db();
    return { report: await readReport(context, db, await ownRoom(db, teacher, room, BOARD_KIND), language) };
  });

  for (const format of SHEET_FORMATS) {
    serveTeacherRoute(context, ROUTES[format], async ({ sheet, language, ...input }, teacher, { reply }) => {
      const db = await context.db();
      const room = await ownRoom(db, teacher, input.room, BOARD_KIND);
      const { content } = await context.dealOf(db, room.id);
      const table =
        sheet === "leaderboard"
          ? leaderboardSheet(content, language, await readLeaderboard(db, room))
          : reportSheets(content, language, await readReport(context, db, room, language))[sheet];
      return sendSheet(reply, `clean-air-trail-${room.code}-${sheet}`, format, table);
    });
  }
}
