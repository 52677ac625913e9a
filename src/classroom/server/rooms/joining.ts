import { eq } from "drizzle-orm";
import { linkKeyOf, newToken } from "../../protocol/codes";
import { JOIN_ROUTES } from "../../protocol/rooms";
import type { Context } from "../context";
import { devices, rooms, type RoomRow } from "../database/schema";
import { serveRoute, type Exchange } from "../http";
import { refuse } from "../refuse";
import { hashOf } from "../secrets";
import { createGuessLimit } from "../throttle";
import { visitorOf } from "../visitor";
import { announceDevice, deviceOf, findSeat } from "./devices";
import { newPupil, requireJoinable } from "./pupils";
import { inRoom, roomOf } from "./rooms";

/** Thirty pupils can each mistype ten times in an hour. Beyond that, one address gets ten wrong codes a minute. */
const WRONG_CODES = { steady: { points: 10, duration: 60 }, burst: { points: 300, duration: 3600 } };

/** Serves the way into a room of any kind. */
export function serveJoining(context: Context): void {
  const judge = createGuessLimit(WRONG_CODES.steady, WRONG_CODES.burst);

  async function roomWithCode(
    { code, key }: { code: string; key?: string | null },
    { request }: Exchange,
  ): Promise<RoomRow> {
    const db = await context.db();
    const [room] = /^[A-Z\d]+$/.test(code) ? await db.select().from(rooms).where(eq(rooms.code, code)) : [];
    if (room && key === linkKeyOf(room.id)) return room;
    await judge(visitorOf(request.raw, context.options), room !== undefined);
    return room ?? refuse("code-wrong");
  }

  serveRoute(context, JOIN_ROUTES.findRoom, async (way, exchange) => {
    const room = await roomWithCode(way, exchange);
    requireJoinable(room, context.now());
    return { kind: room.kind, name: room.name, language: room.language, allowsTyping: room.allowsTyping };
  });

  serveRoute(context, JOIN_ROUTES.join, async ({ token, nickname, ...way }, exchange) => {
    const { id } = await roomWithCode(way, exchange);
    const seated = await inRoom(context, id, async (tx, room) => {
      const held = await findSeat(tx, eq(devices.tokenHash, hashOf(token)));
      if (held) return held.room.id === id ? held : refuse("forbidden", { detail: "token: it is another room's" });
      const now = context.now();
      requireJoinable(room, now);
      const pupils = [await newPupil(tx, room, newToken(), nickname)];
      const seat = { id: newToken(), revision: 1, room: id, tokenHash: hashOf(token), pupils, admitted: 1 };
      const [device] = await tx
        .insert(devices)
        .values({ ...seat, since: now, joinedAt: now })
        .returning();
      return { room, device };
    });
    announceDevice(context, seated);
    return { room: roomOf(seated.room), device: deviceOf(seated.device) };
  });
}
