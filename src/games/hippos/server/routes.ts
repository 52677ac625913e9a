import { and, eq, isNull } from "drizzle-orm";
import { POND_KIND } from "../protocol/kind";
import { POND_ROUTES as ROUTES } from "../protocol/pond";
import type { PondSettings } from "../rules/settings";
import { serveTeacherRoute } from "../../../classroom/server/accounts/logins";
import type { Context } from "../../../classroom/server/context";
import { rooms, type AccountRow } from "../../../classroom/server/database/schema";
import { refuse } from "../../../classroom/server/refuse";
import { changeRooms, insertRoom, ownRoom, roomOf } from "../../../classroom/server/rooms/rooms";
import { sendSheet } from "../../../classroom/server/send-sheet";
import { builtInGame } from "../../../classroom/server/words";
import { entriesOf, resultsOf, sheetOf } from "./log";
import type { Matches } from "./matches";
import { changePond } from "./ponds";
import { ponds } from "./schema";
import { appoint, freeSeat, lead } from "./seating";

const NEW_POND = {
  revision: 1,
  stage: "gathering",
  match: 0,
  heard: 0,
  isStopping: false,
  term: 0,
  savedAt: 0,
} as const;

/** Serves the facilitator's side of a pond. */
export function servePondRoutes(context: Context, matches: Matches): void {
  const ownPond = async (teacher: AccountRow, id: string) => ownRoom(await context.db(), teacher, id, POND_KIND);

  serveTeacherRoute(context, ROUTES.openPond, async (choices, teacher) => {
    const languages = [
      ...builtInGame().content.languages.values(),
      ...context.packs.flatMap((pack) => pack.languages ?? []),
    ];
    if (!languages.some(({ id }) => id === choices.language)) refuse("unknown-content", { detail: "language" });
    return (await context.db()).transaction(async (tx) => {
      const room = await insertRoom(context, tx, {
        ...choices,
        owner: teacher.id,
        kind: POND_KIND,
        allowsTyping: false,
      });
      await tx
        .insert(ponds)
        .values({ ...NEW_POND, room: room.id, mode: choices.settings.mode, roles: {}, launches: [] });
      return { room: roomOf<PondSettings>(room) };
    });
  });

  serveTeacherRoute(context, ROUTES.changePond, async ({ room, settings }, teacher) => {
    const before = (await ownPond(teacher, room)).settings as PondSettings;
    const changed = await changeRooms(context, and(eq(rooms.id, room), isNull(rooms.endedAt)), { settings });
    if (changed.length === 0) refuse("room-ended");
    // A way to play that the conductor has picked stands, unless this change is about the way to play.
    if (settings.isModeFixed || settings.mode !== before.mode)
      await changePond(context, room, () => ({ mode: settings.mode }));
    return {};
  });

  serveTeacherRoute(context, ROUTES.lead, async ({ room, ...message }, teacher) => {
    await ownPond(teacher, room);
    await changePond(context, room, (current) => lead(current, message));
    matches.nudge(room);
    return {};
  });

  serveTeacherRoute(context, ROUTES.appoint, async ({ room, device }, teacher) => {
    await ownPond(teacher, room);
    await changePond(context, room, (current) => appoint(current, device));
    return {};
  });

  serveTeacherRoute(context, ROUTES.freeSeat, async ({ room, seat }, teacher) => {
    await ownPond(teacher, room);
    await changePond(context, room, (current) => freeSeat(current, seat));
    return {};
  });

  serveTeacherRoute(context, ROUTES.results, async ({ room }, teacher) => {
    await ownPond(teacher, room);
    return { results: await resultsOf(await context.db(), room) };
  });

  serveTeacherRoute(context, ROUTES.log, async ({ room, format }, teacher, { reply }) => {
    const name = `hippo-pond-${(await ownPond(teacher, room)).code}`;
    const entries = await entriesOf(await context.db(), room);
    if (format !== "json") return sendSheet(reply, name, format, sheetOf(entries));
    reply.type("application/json; charset=utf-8").header("content-disposition", `attachment; filename="${name}.json"`);
    return JSON.stringify(entries, null, 1);
  });
}
