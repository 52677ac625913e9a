import { sql } from "drizzle-orm";
import * as v from "valibot";
import { rowsOf, type Db } from "../db";

/** Marks a file as a backup. */
export const BACKUP_FORMAT = "clean-air-trail-backup";

/** The first line of a backup. */
export const HeaderSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  /** The version of the database that the rows fit. */
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  madeAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** Whether the database had just been found free of damage. */
  isChecked: v.optional(v.boolean()),
});

/** Each line after the first. */
export const PageSchema = v.object({ table: v.string(), rows: v.array(v.looseObject({})) });

/** The last line. */
export const EndSchema = v.object({ end: v.literal(true) });

/** What {@link HeaderSchema} reads. */
export type BackupHeader = v.InferOutput<typeof HeaderSchema>;

/** Left out, so that a restore never brings a used link or an ended sign-in back to life. */
const FLEETING = ["version", "logins", "invitations", "processes"];

/** Each table, with the length of its longest chain of references. */
const TABLES_BY_DEPTH = sql`
  with recursive chains (id, depth) as (
    select oid, 0 from pg_class where relnamespace = to_regnamespace('trail') and relkind = 'r'
    union select conrelid, depth + 1 from chains join pg_constraint on confrelid = id
    where connamespace = to_regnamespace('trail') and conrelid <> id and depth < 100)
  select relname::text as name from chains join pg_class on oid = id group by 1 order by max(depth), 1`;

/** The tables that a backup holds, each after those that it refers to, which is the order that rows can go back in. */
export async function lastingTables(db: Db): Promise<string[]> {
  const tables = await rowsOf<{ name: string }>(db, TABLES_BY_DEPTH);
  return tables.map(({ name }) => name).filter((name) => !FLEETING.includes(name));
}
