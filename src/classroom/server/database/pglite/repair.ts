import { sql, type SQL } from "drizzle-orm";
import { lastingTables } from "../backups/format";
import { checkBackup, restoreBackup } from "../backups/read";
import { rowsOf, type Db } from "../db";
import { onCopy, replaceFolder } from "./folder";
import { salvage } from "./salvage";

/** How a damaged database was rebuilt. */
export interface Repair {
  damaged: string[];
  /** Where the damaged folder is now. */
  aside: string;
  /** How many lost rows came back, and when the newest backup that was read had been made. */
  recovered: number;
  backedUpAt: number | null;
  /** How many readable rows were left out, since what they belong to is in neither the database nor a backup. */
  orphans: number;
}

const REFERENCES = sql`
  select child.relname::text as child, key.attname::text as key, parent.relname::text as parent,
    target.attname::text as target, confdeltype = 'n' as "isOptional"
  from pg_constraint join pg_class child on child.oid = conrelid join pg_class parent on parent.oid = confrelid
    join pg_attribute key on (key.attrelid, key.attnum) = (conrelid, conkey[1])
    join pg_attribute target on (target.attrelid, target.attnum) = (confrelid, confkey[1])
  where contype = 'f' and connamespace = to_regnamespace('trail')`;

async function changed(db: Db, statement: SQL): Promise<number> {
  return (await rowsOf<{ count: number }>(db, sql`with t as (${statement} returning 1) select count(*)::int from t`))[0]
    .count;
}

/** Does what deleting each missing parent would have done, and gives the number of rows that went. */
async function dropOrphans(db: Db): Promise<number> {
  type Reference = Record<"child" | "key" | "parent" | "target", string> & { isOptional: boolean };
  const [tables, references] = [await lastingTables(db), await rowsOf<Reference>(db, REFERENCES)];
  // Parents first, since a row that goes can leave orphans of its own.
  references.sort((a, b) => tables.indexOf(a.child) - tables.indexOf(b.child));
  let dropped = 0;
  for (const { isOptional, ...names } of references) {
    const [child, key, parent, target] = [names.child, names.key, names.parent, names.target].map(sql.identifier);
    const isOrphan = sql`c.${key} is not null and not exists (select from trail.${parent} p where p.${target} = c.${key})`;
    if (isOptional) await db.execute(sql`update trail.${child} c set ${key} = null where ${isOrphan}`);
    else dropped += await changed(db, sql`delete from trail.${child} c where ${isOrphan}`);
  }
  return dropped;
}

/** Adds the rows that some tables lack, from the first backup that is whole, and from older ones until one is known good. */
async function refill(db: Db, tables: string[], backups: string[]): Promise<Pick<Repair, "recovered" | "backedUpAt">> {
  let [recovered, backedUpAt]: [number, number | null] = [0, null];
  await db.execute(sql`alter schema trail rename to salvaged`);
  for (const file of tables.length > 0 ? backups : []) {
    const header = await checkBackup(file).catch(() => null);
    if (!header) continue;
    await restoreBackup(db, file);
    for (const table of tables.map(sql.identifier))
      recovered += await changed(
        db,
        sql`insert into salvaged.${table} select * from trail.${table} on conflict do nothing`,
      );
    backedUpAt ??= header.madeAt;
    if (header.isChecked) break;
  }
  await db.execute(sql`drop schema if exists trail cascade`);
  await db.execute(sql`alter schema salvaged rename to trail`);
  return { recovered, backedUpAt };
}

/**
 * Rebuilds a database that opens but is damaged. Every row that can be read is kept as it is, and only the damaged
 * tables are filled in from `backups`, newest first, so that what was deleted from the others stays deleted.
 */
export async function repairFolder(folder: string, damaged: string[], backups: string[]): Promise<Repair> {
  const repair: Repair = {
    damaged,
    aside: `${folder}-damaged-${Date.now()}`,
    recovered: 0,
    backedUpAt: null,
    orphans: 0,
  };
  await replaceFolder(folder, repair.aside, async (db) => {
    // References are not checked until the rows from both sources are in.
    await db.execute(sql`set session_replication_role = replica`);
    const incomplete = await onCopy(folder, (copy) => salvage(copy, db, damaged));
    Object.assign(repair, await refill(db, incomplete, backups), { orphans: await dropOrphans(db) });
  });
  return repair;
}

/** A repair in plain words. */
export function describeRepair({ damaged, aside, recovered, backedUpAt, orphans }: Repair): string {
  return [
    `The database was damaged (${damaged.join(", ")}), and has been rebuilt with every record that could still be read.`,
    backedUpAt === null
      ? "No backup was used, so any other record is lost."
      : `Lost records that are back as they were in the backup of ${new Date(backedUpAt).toLocaleString()}: ${recovered}.`,
    orphans > 0 && `Records left out, because their room or account was lost: ${orphans}.`,
    `Teachers will have to sign in again. The damaged files are in ${aside}: delete that folder once all looks right.`,
  ]
    .filter(Boolean)
    .join(" ");
}
