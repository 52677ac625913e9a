import { sql } from "drizzle-orm";
import { rowsOf, type Db } from "./db";
import { DamagedDatabase } from "./faults";
import { damagedTables } from "./pglite/inspect";
import { backupFolder, embeddedFolder, makePrivateFolder, type DataLocation } from "./location";
import { backupFile, clearBackupDrafts, type Occasion } from "./backups/folder";
import { writeBackup } from "./backups/write";

/** The embedded database does one thing at a time. Tables up to this size are read quicker than anyone would notice. */
const QUICK_BYTES = 2 ** 19;

/** How a backup is to be made. */
export interface BackupOrder {
  occasion: Occasion;
  now: number;
  /** Whether pupils may be playing, whose moves must not wait for it. */
  isInUse?: boolean;
  signal?: AbortSignal;
}

async function isLarge(db: Db): Promise<boolean> {
  const [{ bytes }] = await rowsOf<{ bytes: number }>(
    db,
    sql`select coalesce(sum(pg_relation_size(oid) + coalesce(pg_relation_size(reltoastrelid), 0)), 0)::float as bytes
      from pg_class where relnamespace = to_regnamespace('trail') and relkind = 'r'`,
  );
  return bytes > QUICK_BYTES;
}

/** Writes a backup into a location's backup folder, and gives its path. A damaged embedded database is never backed up. */
export async function keepBackup(
  db: Db,
  location: DataLocation,
  { occasion, now, isInUse, signal }: BackupOrder,
): Promise<string> {
  const file = backupFile(location, occasion, now);
  makePrivateFolder(backupFolder(location));
  clearBackupDrafts(location);

  async function checkAndWrite(source: Db): Promise<void> {
    const damaged = await damagedTables(source, { isThorough: source !== db });
    if (damaged.length > 0) throw new DamagedDatabase(`The database is damaged (${damaged.join(", ")}).`);
    await writeBackup(source, file, { madeAt: now, isChecked: true }, signal);
  }

  // After this, a damaged log cannot quietly leave the database with less than the backup has.
  if (!location.databaseUrl) await db.execute(sql`checkpoint`);
  if (location.databaseUrl) await writeBackup(db, file, { madeAt: now }, signal);
  else if (!isInUse || !(await isLarge(db))) await checkAndWrite(db);
  else await (await import("./pglite/folder")).onCopy(embeddedFolder(location), checkAndWrite, signal);
  return file;
}
