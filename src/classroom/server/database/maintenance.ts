import { existsSync } from "node:fs";
import { max, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Context } from "../context";
import { MINUTE_MS } from "../time";
import { backupFile, listBackups, pruneBackups, type Occasion } from "./backups/folder";
import { keepBackup } from "./keep-backup";
import { reasonOf } from "./db";
import { devices, processes, rooms } from "./schema";

/** What the `backup` command asks of a server that holds the embedded database. */
export const BACKUP_REQUEST = "backup";

/** After a backup the server makes no other of its own accord for this many times as long as that one took. */
const REST_FACTOR = 5;

/** What a running server does for its database. One job runs at a time, since a checkpoint would spoil a backup's copy. */
export interface Maintenance {
  /** Makes the day's first backup, or one after a room has ended, if either is due. `deleteExpired` runs before it. */
  backUpIfDue(deleteExpired: () => Promise<void>): Promise<void>;
  /** Does for the embedded database what Postgres's background processes would: reuses room, and shortens the log. */
  compact(): Promise<void>;
  /** Replies to the `backup` command. */
  answer(request: string): Promise<string>;
  /** Gives up the backup under way, and all later jobs but {@link Maintenance.backUpAtStop}. */
  halt(): void;
  backUpAtStop(): Promise<unknown>;
}

/** The maintenance of a classroom's database. `busyTables` are the games' own that need compacting. */
export function createMaintenance(context: Context, busyTables: readonly PgTable[]): Maintenance {
  const { options: location, now } = context;
  const halting = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let restUntilMs = 0;
  /** The time of the last room's end that a backup holds. */
  let coveredTo: number | undefined;

  function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = queue.then(job);
    queue = result.catch(() => {});
    return result;
  }

  function backUp(occasion: Occasion): Promise<string> {
    const signal = occasion === "stop" ? undefined : halting.signal;
    return inTurn(async () => {
      signal?.throwIfAborted();
      const madeAt = now();
      const file = await keepBackup(await context.db(), location, { occasion, now: madeAt, isInUse: !!signal, signal });
      pruneBackups(location, madeAt);
      return file;
    });
  }

  async function backUpIfDue(deleteExpired: () => Promise<void>): Promise<void> {
    const startedMs = performance.now();
    if (startedMs < restUntilMs) return;
    const [{ endedAt }] = await (await context.db()).select({ endedAt: max(rooms.endedAt) }).from(rooms);
    coveredTo ??= listBackups(location)[0]?.madeAt ?? 0;
    const isNewDay = !existsSync(backupFile(location, "daily", now()));
    if (!isNewDay && (endedAt ?? 0) <= coveredTo) return;
    try {
      await deleteExpired();
      await backUp(isNewDay ? "daily" : "room-ended");
      coveredTo = endedAt ?? 0;
      restUntilMs = performance.now() + REST_FACTOR * (performance.now() - startedMs);
    } catch (error) {
      restUntilMs = performance.now() + MINUTE_MS * (location.pace ?? 1);
      if (!halting.signal.aborted) throw error;
    }
  }

  async function compact(): Promise<void> {
    if (location.databaseUrl || halting.signal.aborted) return;
    const db = await context.db();
    // One table at a time, so that moves go in between.
    for (const table of [...busyTables, devices, rooms, processes]) await db.execute(sql`vacuum (analyze) ${table}`);
    await db.execute(sql`checkpoint`);
  }

  return {
    backUpIfDue,
    compact: () => inTurn(compact),
    async answer(request) {
      if (request !== BACKUP_REQUEST) return "";
      const backup = context.work(() => backUp("manual"));
      return JSON.stringify(await backup.then((file) => ({ file })).catch((error) => ({ error: reasonOf(error) })));
    },
    halt: () => halting.abort(),
    backUpAtStop: () => backUp("stop"),
  };
}
