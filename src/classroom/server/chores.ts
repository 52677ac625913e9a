import { lte } from "drizzle-orm";
import { endLogins } from "./accounts/logins";
import type { Context } from "./context";
import { invitations, logins, rooms } from "./database/schema";
import { refusedBy } from "./refuse";
import { deleteRooms, endRooms } from "./rooms/rooms";

/** Something that the server does again and again while its database is open. Any process may do it at any time. */
export interface Chore {
  everyMs: number;
  run(): Promise<unknown>;
}

/** After a failure, so that a database that is down does not fill the log. */
const REST_MS = 5000;

/** Runs each chore now and then again after each pause, and gives the function that stops them. */
export function startChores(context: Context, chores: Chore[]): () => void {
  const timers = new Map<Chore, NodeJS.Timeout>();
  let isStopped = false;

  function schedule(chore: Chore, afterMs: number): void {
    if (!isStopped) timers.set(chore, setTimeout(() => void run(chore), afterMs).unref());
  }

  async function run(chore: Chore): Promise<void> {
    try {
      await context.work(chore.run);
      schedule(chore, chore.everyMs * (context.options.pace ?? 1));
    } catch (error) {
      refusedBy(error);
      schedule(chore, Math.max(REST_MS, chore.everyMs));
    }
  }

  for (const chore of chores) schedule(chore, 0);
  return () => {
    isStopped = true;
    for (const timer of timers.values()) clearTimeout(timer);
  };
}

/** Ends and deletes all that has had its time. */
export async function tidy(context: Context): Promise<void> {
  const db = await context.db();
  const now = context.now();
  await deleteRooms(context, lte(rooms.deletesAt, now));
  await endRooms(context, lte(rooms.endsAt, now));
  await endLogins(context, lte(logins.expiresAt, now));
  await db.delete(invitations).where(lte(invitations.expiresAt, now));
}
