import { sql, type SQL } from "drizzle-orm";
import { rowsOf, type Db } from "../db";
import { causeOf } from "../faults";

/** Stands among the names of damaged tables for Postgres's own. */
export const CATALOGUE = "catalogue";

/** Each table's files: its own, and that of its long values. */
const HEAPS = sql`
  select case when t.relnamespace = to_regnamespace('trail') then t.relname::text else ${CATALOGUE} end as name,
    array_agg(h.oid)::text as heaps
  from pg_class t join pg_class h on h.oid in (t.oid, t.reltoastrelid)
  where t.relkind = 'r' and t.relnamespace in (to_regnamespace('trail'), to_regnamespace('pg_catalog'))
  group by 1`;

/**
 * Reads every page, which checks its checksum, and lists those that are lost. A page of zeros passes its checksum, since
 * Postgres takes it for one not yet used, and a crash does leave such pages. So a page is lost if an index still points
 * to it, and it is blank or past the end of its file. The first item of a leaf that has a next one points nowhere.
 */
const lostPages = (heaps: string): SQL => sql`
  with indexes as (select * from pg_index where indrelid = any(${heaps}::text::oid[])),
  used as materialized (
    select file, page
    from (select unnest(${heaps}::text::oid[]) union select indexrelid from indexes) files (file),
      generate_series(0, pg_relation_size(file) / 8192 - 1) page, page_header(get_raw_page(file::regclass::text, page))
    where upper > 0),
  keys as materialized (
    select indrelid, file::regclass::text, page from indexes join used on file = indexrelid where indisunique and page > 0),
  leaves as materialized (select keys.*, btpo_next from keys, bt_page_stats(file, page) where type = 'l')
  select indrelid, (htid::text::point)[0]::bigint from leaves, bt_page_items(file, page) where btpo_next = 0 or itemoffset > 1
  except select file, page from used`;

/** Gives `otherwise` if Postgres cannot read something. Want of memory, or a failure outside Postgres, is thrown on. */
export function unlessUnreadable<Result>(reading: Promise<Result>, otherwise: Result): Promise<Result> {
  return reading.catch((error: unknown) => {
    if (/^(?!53)[0-9FPX][0-9A-Z]{4}$/.test(causeOf(error).code ?? "")) return otherwise;
    throw error;
  });
}

async function isWhole(db: Db, name: string, heaps: string): Promise<boolean> {
  // A file that is gone has the size of an empty one.
  if (name !== CATALOGUE) await db.execute(sql`select from trail.${sql.identifier(name)} limit 1`);
  await db.execute(sql`select bt_index_check(indexrelid) from pg_index where indrelid = any(${heaps}::text::oid[])`);
  return (await rowsOf(db, lostPages(heaps))).length === 0;
}

async function inspect(db: Db, isThorough: boolean): Promise<string[]> {
  await db.execute(sql`create extension if not exists amcheck`);
  await db.execute(sql`create extension if not exists pageinspect`);
  const damaged: string[] = [];
  for (const { name, heaps } of await rowsOf<{ name: string; heaps: string }>(db, HEAPS)) {
    if (name === CATALOGUE && !isThorough) continue;
    if (!(await unlessUnreadable(isWhole(db, name, heaps), false))) damaged.push(name);
  }
  return damaged;
}

/** The tables of an embedded database that are damaged. A thorough look takes in the {@link CATALOGUE} too. */
export function damagedTables(db: Db, { isThorough }: { isThorough: boolean }): Promise<string[]> {
  return unlessUnreadable(inspect(db, isThorough), [CATALOGUE]);
}
