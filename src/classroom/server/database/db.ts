import { sql, type SQL } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { causeOf } from "./faults";

/** The database, or a transaction on it. Inside a transaction use only its own handle: PGlite has one connection. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** An open database. */
export interface Connection {
  db: Db;
  /** Settles, with the reason, once the connection is of no more use. A pool mends itself, and has none. */
  lost?: Promise<Error>;
  /** Finishes what has been asked, and closes. */
  close(): Promise<void>;
  /** Closes without waiting for an answer. What was acknowledged is kept. */
  abandon(): Promise<void>;
}

/** Column names are the schema's field names in snake case. */
export const DRIZZLE = { casing: "snake_case" } as const;

/** The rows of a query that the schema cannot express. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** Holds a named lock across every process until a transaction ends. */
export async function lockUntilCommit(tx: Db, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`trail/${name}`}))`);
}

/** What went wrong, without the values of a failed query, which can hold nicknames. */
export function reasonOf(error: unknown): string {
  const cause = causeOf(error);
  return cause.message || `${cause.code ?? cause}`;
}
