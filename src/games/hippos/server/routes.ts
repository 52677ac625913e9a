import { and, eq, isNull } from "drizzle-orm";
import { POND_KIND } from "../protocol/kind";
import { POND_ROUTES as ROUTES } from "../protocol/pond";
import type { PondSettings } from "../rules/settings";
import { serveTeacherRoute } from "../../../classroom/server/accounts/logins";
import type { Context } from "../../../classroom/server/context";
import { rooms } from "../../../classroom/server/database/schema";
import { refuse } from "../../../classroom/server/refuse";
import { changeRooms, insertRoom, roomOf, roomRoutes } from "../../../classroom/server/rooms/rooms";
import { sendSheet } from "../../../classroom/server/send-sheet";
import { builtInGame } from "../../../classroom/server/words";
import { entriesOf, resultsOf, sheetOf } from "./log";
import type { Matches } from "./matches";
import { changePond } from "./ponds";
import { ponds } from "./schema";
import { appoint, freeSeat, lead } from "./seating";

const NEW_POND = {
  revision: 1,
  stage: "gathering" as const,
  match: 0,
  roles: {},
  launches: [],
  heard: 0,
  isStopping: false,
  term: 0,
  savedAt: 0,
};

/** Serves the facilitator's side of a pond. */
export function servePondRoutes(context: Context, matches: Matches): void {
  const serveRoomRoute = roomRoutes(context, POND_KIND);

  serveTeacherRoute(context, ROUTES.openPond, async (choices, { id: owner }) => {
    const languages = [
      ...builtInGame().content.languages.values(),
      ...context.packs.flatMap((pack) => pack.languages ?? []),
    ];
    if (!languages.some(({ id }) => id === choices.language)) refuse("unknown-content", { detail: "language" });
    return (await context.db()).transaction(async (tx) => {
      const room = await insertRoom(context, tx, { ...choices, owner, kind: POND_KIND, allowsTyping: false });
      await tx.insert(ponds).values({ ...NEW_POND, room: room.id, mode: choices.settings.mode });
      return { room: roomOf<PondSettings>(room) };
    });
  });

  serveRoomRoute(ROUTES.changePond, async (room, { settings }) => {
    const changed = await changeRooms(context, and(eq(rooms.id, room.id), isNull(rooms.endedAt)), { settings });
    if (changed.length === 0) refuse("room-ended");
    // A way to play that the conductor has picked stands, unless this change is about the way to play.
    if (settings.isModeFixed || settings.mode !== (room.settings as PondSettings).mode)
      await changePond(context, room.id, () => ({ mode: settings.mode }));
  });

  serveRoomRoute(ROUTES.lead, async ({ id }, message) => {
    await changePond(context, id, (state) => lead(state, message));
    matches.nudge(id);
  });

  serveRoomRoute(ROUTES.appoint, async ({ id }, { device }) => {
    await changePond(context, id, (state) => appoint(state, device));
  });

  serveRoomRoute(ROUTES.freeSeat, async ({ id }, { seat }) => {
    await changePond(context, id, (state) => freeSeat(state, seat));
  });

  serveRoomRoute(ROUTES.results, async ({ id }) => ({ results: await resultsOf(await context.db(), id) }));

  serveRoomRoute(ROUTES.log, async ({ id, code }, { format }, { reply }) => {
    const name = `hippo-pond-${code}`;
    const entries = await entriesOf(await context.db(), id);
    if (format !== "json") return sendSheet(reply, name, format, sheetOf(entries));
    reply.type("application/json; charset=utf-8").header("content-disposition", `attachment; filename="${name}.json"`);
    return JSON.stringify(entries, null, 1);
  });
}
