import { eq, lt, ne } from "drizzle-orm";
import type { Context } from "../context";
import type { Db } from "../database/db";
import { processes } from "../database/schema";
import { dropConnections } from "../sockets";
import { SILENCE_MS } from "../time";
import { freeLostSeats } from "./seats";

/** Puts this process on the list. The embedded database has only one at a time, so any other there is dead. */
export async function registerProcess({ process: id, now, options }: Context, db: Db): Promise<void> {
  if (!options.databaseUrl) await db.delete(processes).where(ne(processes.id, id));
  await db.insert(processes).values({ id, beatAt: now() }).onConflictDoNothing();
}

/** Writes that this process is alive, and tells whether it was still on the list. */
export async function recordHeartbeat({ process: id, now }: Context, db: Db): Promise<boolean> {
  return (await db.update(processes).set({ beatAt: now() }).where(eq(processes.id, id)).returning()).length > 0;
}

/**
 * Makes the job that says that this process is alive, and frees the seats of those that are not.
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
    const isListed = await recordHeartbeat(context, db);
    if (!isListed) await registerProcess(context, db);
    // A database that has been opened again is another handle.
    const isInterrupted = wasCutOff || !isListed || db !== (lastDb ?? db);
    await db.delete(processes).where(lt(processes.beatAt, context.now() - SILENCE_MS));
    await freeLostSeats(context, db);

    const living = (await db.select().from(processes)).map(({ id }) => id);
    if (isInterrupted || known.some((id) => !living.includes(id))) dropConnections(context);
    known = living;
    lastDb = db;
    hasFailed = false;
  };
}

/** Takes this process off the list. */
export async function unregisterProcess({ process: id }: Context, db: Db): Promise<void> {
  await db.delete(processes).where(eq(processes.id, id));
}
