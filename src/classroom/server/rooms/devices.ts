import { asc, eq, sql } from "drizzle-orm";
import type { Device, Pupil } from "../../protocol/rooms";
import type { Context } from "../context";
import type { Db } from "../database/db";
import { devices, rooms, type DeviceRow, type RoomRow } from "../database/schema";
import { refuse } from "../refuse";
import { hashOf } from "../secrets";
import { tellDevices, tellTeacher } from "./rooms";

/** A device, and the room that it is in. */
export interface Seated {
  device: DeviceRow;
  room: RoomRow;
}

/** A device as it and its teacher are told of it. */
export function deviceOf({ id, revision, pupils, socket, game }: DeviceRow): Device {
  return { id, revision, pupils, isOnline: socket !== null, game };
}

/** The seat that a token holds, if any. */
export async function seatOfToken(db: Db, token: string): Promise<Seated | undefined> {
  const [seated] = await db
    .select({ device: devices, room: rooms })
    .from(devices)
    .innerJoin(rooms, eq(rooms.id, devices.room))
    .where(eq(devices.tokenHash, hashOf(token)));
  return seated;
}

/** A device by its id. */
export async function readDevice(db: Db, id: string): Promise<DeviceRow> {
  return (await db.select().from(devices).where(eq(devices.id, id)))[0] ?? refuse("seat-unknown");
}

/** A room's devices, in the order that they joined. */
export function devicesIn(db: Db, room: string): Promise<DeviceRow[]> {
  return db.select().from(devices).where(eq(devices.room, room)).orderBy(asc(devices.joinedAt), asc(devices.id));
}

/** A room's pupils in the order that their devices joined, the removed ones too. */
export async function pupilsIn(db: Db, room: string): Promise<(Pupil & { device: string })[]> {
  const rows = await db
    .select({ device: devices.id, pupils: devices.pupils })
    .from(devices)
    .where(eq(devices.room, room))
    .orderBy(asc(devices.joinedAt), asc(devices.id));
  return rows.flatMap(({ device, pupils }) => pupils.map((pupil) => ({ ...pupil, device })));
}

/** The next revision of a device, for an update's `set`. */
export const NEXT_REVISION = { revision: sql`${devices.revision} + 1` };

/** Changes a device. Announce it once the transaction is committed. */
export async function saveDevice(db: Db, id: string, change: Partial<DeviceRow>): Promise<DeviceRow> {
  const admitted = change.pupils?.filter(({ isRemoved }) => !isRemoved).length;
  const [row] = await db
    .update(devices)
    .set({ ...change, admitted, ...NEXT_REVISION })
    .where(eq(devices.id, id))
    .returning();
  return row ?? refuse("seat-unknown");
}

/** Tells a device and its teacher how it now stands, and gives the device's update. `more` goes to the device with it. */
export function announceDevice(context: Context, { room, device }: Seated, more: object = {}): object {
  const update = { device: deviceOf(device), ...more };
  tellTeacher(context, room, { devices: [update.device] });
  tellDevices(context, room, update, device.id);
  return update;
}

/** Refuses a device whose room has ended or whose pupils have all been removed. */
export function requireAdmitted({
  room,
  device,
}: {
  room: Pick<RoomRow, "endedAt">;
  device: Pick<DeviceRow, "admitted">;
}): void {
  if (room.endedAt !== null) refuse("room-ended");
  if (device.admitted === 0) refuse("removed");
}
