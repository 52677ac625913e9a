import { refuse, warn } from "../refuse";
import { openDatabase } from "./connect";
import { reasonOf, type Connection, type Db } from "./db";
import { isDamage, isWriteFailure } from "./faults";
import { lockFolder } from "./lock";
import { migrate } from "./migrate";
import type { DataLocation } from "./location";

/** How long a server waits for Postgres. Its longest query, deleting a term's rooms, takes far less. */
const PATIENCE_MS = 8000;
/** The least pause between tries to open. A try that took long gets a longer one. */
const RETRY_MS = 1000;
/** How long a write that Postgres refused counts against health. */
const WRITE_FAILURE_MS = 10_000;

/** A server's database. It is opened when it is first needed, and again whenever it has been lost. */
export interface Store {
  /** The database, up to date, or the reason that it cannot be opened. */
  open(): Promise<Db>;
  /** The same for a request, which is refused as `unavailable`. The reason is logged once for each outage. */
  db(): Promise<Db>;
  state(): "unopened" | "open" | "failing";
  /** Hears of any failure of the server's work, and acts on those that say something of the database. */
  note(error: unknown): void;
  /** Closes it for good. One that does not answer is not waited for. */
  close(isAnswering: boolean): Promise<void>;
}

/** What a store calls. */
export interface StoreHooks {
  /** Runs after each opening, before anything else gets the database. */
  prepare(db: Db): Promise<void>;
  /** Replies to another process that finds the data folder locked. */
  answer(request: string): Promise<string>;
}

async function openMigrated(location: DataLocation): Promise<Connection> {
  const connection = await openDatabase(location);
  await migrate(connection.db).catch(async (error: unknown) => {
    await connection.close().catch(() => {});
    throw error;
  });
  if (!location.databaseUrl) return connection;
  // A migration may take as long as it needs, and a request may not.
  await connection.close();
  return openDatabase(location, PATIENCE_MS);
}

/** A store that has not been opened. */
export function createStore(location: DataLocation, { prepare, answer }: StoreHooks): Store {
  let opening: Promise<Connection> | undefined;
  let current: Connection | undefined;
  let unlock: (() => void) | undefined;
  let logged: string | undefined;
  let [isNeeded, isClosed, failedWriteMs] = [false, false, -Infinity];

  function log(error: unknown): void {
    if (logged !== reasonOf(error) && !isClosed) warn(error);
    logged = reasonOf(error);
  }

  async function connect(): Promise<Connection> {
    if (!location.databaseUrl) unlock ??= await lockFolder(location.data, answer);
    const connection = await openMigrated(location);
    await prepare(connection.db).catch(async (error: unknown) => {
      await connection.abandon();
      throw error;
    });
    void connection.lost?.then((reason) => drop(connection, reason));
    if (logged) warn(new Error("The database is working again."));
    logged = undefined;
    return (current = connection);
  }

  function tryAfter(before: Promise<unknown>): Promise<Connection> {
    const startedMs = performance.now();
    const attempt = before.then(connect);
    const restMs = () => Math.max(RETRY_MS, 2 * (performance.now() - startedMs));
    attempt.catch(() => setTimeout(() => (opening = undefined), restMs()).unref());
    isNeeded = true;
    return attempt;
  }

  /** Opening reads every page, and rebuilds a database that is damaged. */
  function drop(connection: Connection, reason: unknown): void {
    if (connection !== current || isClosed) return;
    current = undefined;
    log(reason);
    opening = tryAfter(connection.close().catch(() => {}));
  }

  async function open(): Promise<Db> {
    if (isClosed) throw new Error("The server is stopping.");
    return (await (opening ??= tryAfter(Promise.resolve()))).db;
  }

  return {
    open,
    db: () => open().catch((error: unknown) => (log(error), refuse("unavailable"))),
    state() {
      if (!isNeeded) return "unopened";
      return current && performance.now() - failedWriteMs > WRITE_FAILURE_MS ? "open" : "failing";
    },
    note(error) {
      if (location.databaseUrl && isWriteFailure(error)) failedWriteMs = performance.now();
      else if (!location.databaseUrl && current && isDamage(error)) drop(current, error);
    },
    async close(isAnswering) {
      isClosed = true;
      const connection = await opening?.catch(() => undefined);
      await (isAnswering ? connection?.close() : connection?.abandon())?.catch(warn);
      unlock?.();
    },
  };
}
