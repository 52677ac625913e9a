import { and, eq } from "drizzle-orm";
import { TokenSchema } from "../../protocol/codes";
import { WatchKeySchema } from "../../protocol/projector";
import { loginOf, teacherOf } from "../accounts/logins";
import { answerAsks, type Asker, type AskTable } from "../asks";
import type { Context } from "../context";
import type { Db } from "../database/db";
import { devices, type RoomRow } from "../database/schema";
import { read, refuse, refusedBy } from "../refuse";
import { serveNamespace } from "../sockets";
import { createThrottle } from "../throttle";
import { deviceOf, devicesIn, seatOfToken, type Seated } from "./devices";
import { markOffline, markOnline } from "./presence";
import { watchedRoom } from "./projector";
import { ownRoom, readRoom, roomOf, tellTeacher } from "./rooms";

/** What a game adds to the rooms of its kind. */
export interface RoomKind {
  kind: string;
  asks: AskTable;
  /** What a device is told on connecting, beside its room and itself. */
  deviceState(db: Db, seated: Seated): Promise<object>;
  /** What a teacher is told on connecting, beside the room and its devices. */
  teacherState(db: Db, room: RoomRow): Promise<object>;
}

/** By seat and not by address, which a whole class shares. No child comes near it. */
const ASKS = { points: 300, duration: 10 };

function serveDevices(context: Context, { kind, asks, deviceState }: RoomKind): void {
  const throttle = createThrottle(ASKS);
  serveNamespace<Asker>(context, kind, {
    async admit({ handshake }) {
      const seated = await seatOfToken(await context.db(), read(TokenSchema, handshake.auth.token));
      if (seated?.room.kind !== kind) refuse("seat-unknown");
      await throttle(seated.device.id);
      return { room: seated.room.id, device: seated.device.id };
    },
    async welcome(socket, asker) {
      void socket.join([asker.room, asker.device]);
      answerAsks(context, socket, { asker, asks, throttle: () => throttle(asker.device) });
      const arrival = markOnline(context, asker.device, socket.id);
      socket.once("disconnect", () => {
        const stillHeld = and(eq(devices.id, asker.device), eq(devices.socket, socket.id));
        context.work(() => arrival.then(() => markOffline(context, stillHeld))).catch(refusedBy);
      });
      const device = await arrival;
      const db = await context.db();
      const room = await readRoom(db, asker.room);
      tellTeacher(context, room, { devices: [deviceOf(device)] });
      return { room: roomOf(room), device: deviceOf(device), ...(await deviceState(db, { room, device })) };
    },
  });
}

/** A teacher's socket only listens, since everything that a teacher does is a route. So a projector can have the same. */
function serveTeachers(context: Context, { kind, teacherState }: RoomKind): void {
  serveNamespace<string>(context, `${kind}-teacher`, {
    async admit({ handshake, request }) {
      if ("watch" in handshake.auth)
        return (await watchedRoom(context, read(WatchKeySchema, handshake.auth.watch), kind)).id;
      const teacher = await teacherOf(context, request);
      return (await ownRoom(await context.db(), teacher, read(TokenSchema, handshake.auth.room), kind)).id;
    },
    async welcome(socket, id) {
      const login = "watch" in socket.handshake.auth ? null : loginOf(context, socket.request);
      void socket.join([id, login ?? id]);
      socket.onAny(() => socket.conn.close());
      const db = await context.db();
      const room = await readRoom(db, id);
      return {
        room: roomOf(room),
        devices: (await devicesIn(db, id)).map(deviceOf),
        ...(await teacherState(db, room)),
      };
    },
  });
}

/** Serves the sockets of one kind of room: devices by their seat token, and the room's own teacher and projector. */
export function serveRoomKind(context: Context, kind: RoomKind): void {
  serveDevices(context, kind);
  serveTeachers(context, kind);
}
