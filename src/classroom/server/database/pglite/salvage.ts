import { sql } from "drizzle-orm";
import MIGRATIONS from "migrations:sql";
import { lastingTables } from "../backups/format";
import { insertRows } from "../backups/read";
import { rowsOf, type Db } from "../db";
import { migrate, versionOf } from "../migrate";
import { unlessUnreadable } from "./inspect";

const ROWS_A_READ = 50;

/** Reads rows by their place in a table's file. One whose long value is lost is left out, and spoils no other. */
async function readRows(db: Db, table: string, places: string[]): Promise<string[]> {
  const reading = rowsOf<{ row: string }>(
    db,
    sql`select to_json(t)::text as row from trail.${sql.identifier(table)} t
      where ctid = any(${`{${places.map((place) => `"${place}"`)}}`}::text::tid[])`,
  );
  const rows = await unlessUnreadable(reading, null);
  if (rows || places.length === 1) return rows?.map(({ row }) => row) ?? [];
  return (await Promise.all(places.map((place) => readRows(db, table, [place])))).flat();
}

/** Copies a table's readable rows, and tells whether those were all that it listed. */
async function copyTable(from: Db, to: Db, table: string): Promise<boolean> {
  const listing = rowsOf<{ place: string }>(from, sql`select ctid::text as place from trail.${sql.identifier(table)}`);
  const places = (await unlessUnreadable(listing, null))?.map(({ place }) => place);
  let copied = 0;
  for (let at = 0; places && at < places.length; at += ROWS_A_READ) {
    const rows = await readRows(from, table, places.slice(at, at + ROWS_A_READ));
    await insertRows(to, table, `[${rows}]`, sql`on conflict do nothing`);
    copied += rows.length;
  }
  return copied === places?.length;
}

/**
 * Puts every row that can still be read from a throwaway copy of a damaged database into an empty one, which must not
 * be checking references. It gives the tables that are known to have lost rows, or may have.
 */
export async function salvage(from: Db, to: Db, damaged: readonly string[]): Promise<string[]> {
  await from.execute(sql`set zero_damaged_pages = on`);
  const version = await unlessUnreadable<number | undefined>(versionOf(from), undefined);
  await migrate(to, MIGRATIONS.slice(0, version || MIGRATIONS.length));
  const incomplete: string[] = [];
  for (const table of await lastingTables(to)) {
    // A long value is found through an index, which may be all that is wrong.
    if (damaged.includes(table))
      await unlessUnreadable<unknown>(from.execute(sql`reindex table trail.${sql.identifier(table)}`), null);
    if (!(await copyTable(from, to, table)) || damaged.includes(table)) incomplete.push(table);
  }
  await migrate(to);
  return incomplete;
}
