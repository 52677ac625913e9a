import { and, eq, inArray, isNotNull, lt, ne, notInArray, type SQL } from "drizzle-orm";
import type { Context } from "../context";
import type { Db } from "../database/db";
import { devices, processes, rooms, type DeviceRow } from "../database/schema";
import { dismiss, dropConnections } from "../sockets";
import { SILENCE_MS } from "../time";
import { deviceOf, NEXT_REVISION, saveDevice } from "./devices";
import { tellTeacher } from "./rooms";

/** Records that a socket now holds a device's seat, and sends away the one that held it before. */
export async function markOnline(context: Context, id: string, socket: string): Promise<DeviceRow> {
  const { device, before } = await (
    await context.db()
  ).transaction(async (tx) => {
    const [held] = await tx.select({ socket: devices.socket }).from(devices).where(eq(devices.id, id)).for("update");
    return {
      before: held?.socket,
      device: await saveDevice(tx, id, { socket, process: context.process, since: context.now() }),
    };
  });
  if (before) dismiss(context, before, "replaced");
  return device;
}

/** Records that the devices that fit a condition are offline, and tells their teachers. */
export async function markOffline(context: Context, which: SQL | undefined): Promise<void> {
  const db = await context.db();
  const gone = await db
    .update(devices)
    .set({ socket: null, process: null, since: context.now(), ...NEXT_REVISION })
    .where(which)
    .returning();
  if (gone.length === 0) return;
  const ids = [...new Set(gone.map(({ room }) => room))];
  for (const room of await db.select({ id: rooms.id, kind: rooms.kind }).from(rooms).where(inArray(rooms.id, ids)))
    tellTeacher(context, room, { devices: gone.filter((device) => device.room === room.id).map(deviceOf) });
}

/** Puts this process on the list. The embedded database has only one at a time, so any other there is dead. */
export async function enlist({ process: id, now, options }: Context, db: Db): Promise<void> {
  if (!options.databaseUrl) await db.delete(processes).where(ne(processes.id, id));
  await db.insert(processes).values({ id, beatAt: now() }).onConflictDoNothing();
}

/** Writes that this process is alive, and tells whether it was still on the list. */
export async function beat({ process: id, now }: Context, db: Db): Promise<boolean> {
  return (await db.update(processes).set({ beatAt: now() }).where(eq(processes.id, id)).returning()).length > 0;
}

/**
 * Makes the chore that says that this process is alive, and marks the devices of those that are not as offline.
 * A process can die, or lose the database, between storing a change and announcing it. So after either, every client
 * is made to connect again and gets the whole state.
 */
export function createHeartbeat(context: Context): () => Promise<void> {
  let known: string[] = [];
  let lastDb: Db | undefined;
  let hasFailed = false;
  return async () => {
    const wasCutOff = hasFailed;
    hasFailed = true;
    const db = await context.db();
    const isListed = await beat(context, db);
    if (!isListed) await enlist(context, db);
    // A database that has been opened again is another handle.
    const isInterrupted = wasCutOff || !isListed || db !== (lastDb ?? db);
    // A device that left meanwhile could not be marked, and those that stayed are about to connect again.
    if (isInterrupted) await markOffline(context, eq(devices.process, context.process));
    await db.delete(processes).where(lt(processes.beatAt, context.now() - SILENCE_MS));
    const everyone = () => db.select({ id: processes.id }).from(processes);
    await markOffline(context, and(isNotNull(devices.process), notInArray(devices.process, everyone())));

    const living = (await everyone()).map(({ id }) => id);
    if (isInterrupted || known.some((id) => !living.includes(id))) dropConnections(context);
    known = living;
    lastDb = db;
    hasFailed = false;
  };
}

/** Takes this process off the list. */
export async function signOff({ process: id }: Context, db: Db): Promise<void> {
  await db.delete(processes).where(eq(processes.id, id));
}
