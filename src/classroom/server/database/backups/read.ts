import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { sql, type SQL } from "drizzle-orm";
import MIGRATIONS from "migrations:sql";
import * as v from "valibot";
import { reasonOf, lockUntilCommit, type Db } from "../db";
import { causeOf, DiskFault } from "../faults";
import { migrate } from "../migrate";
import { EndSchema, HeaderSchema, lastingTables, PageSchema, type BackupHeader } from "./format";

async function* entriesOf(file: string): AsyncGenerator<unknown> {
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } finally {
    input.destroy();
  }
}

const REASONS: Record<string, string> = { ENOENT: "There is no such file.", EISDIR: "This is a folder, not a file." };

/** Reads a backup to its end, and throws unless it is whole and this server can restore it. */
export async function checkBackup(file: string, newestVersion = MIGRATIONS.length): Promise<BackupHeader> {
  let header: BackupHeader | undefined;
  let isWhole = false;
  try {
    for await (const entry of entriesOf(file)) {
      if (!header) header = v.parse(HeaderSchema, entry);
      else if (header.version > newestVersion) break;
      else if (!(isWhole = v.is(EndSchema, entry))) v.parse(PageSchema, entry);
    }
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ""];
    if (reason) throw new Error(`${file}: ${reason}`, { cause: error });
    isWhole = false;
  }
  if (header && header.version > newestVersion)
    throw new Error(`${file} was written by a newer Clean Air Trail. Update this one; nothing was changed.`);
  if (!header || !isWhole)
    throw new Error(`${file} is not a Clean Air Trail backup, or it is damaged or cut short. Nothing was changed.`);
  return header;
}

/** Inserts a JSON array of rows, as a backup holds them, into a table. */
export async function insertRows(db: Db, name: string, rows: string, onConflict?: SQL): Promise<void> {
  const table = sql`trail.${sql.identifier(name)}`;
  await db.execute(
    sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${rows}::text::json) ${onConflict}`,
  );
}

/** Replaces all that a database holds with a backup, all or nothing. An older backup is migrated on the way in. */
export async function restoreBackup(db: Db, file: string, migrations = MIGRATIONS): Promise<void> {
  const { version } = await checkBackup(file, migrations.length);
  try {
    await db.transaction(async (tx) => {
      await lockUntilCommit(tx, "migrate");
      await tx.execute(sql`drop schema if exists trail cascade`);
      await migrate(tx, migrations.slice(0, version));
      const known = await lastingTables(tx);
      for await (const entry of entriesOf(file)) {
        if (!v.is(PageSchema, entry)) continue;
        if (!known.includes(entry.table)) throw new Error(`there is no table "${entry.table}"`);
        await insertRows(tx, entry.table, JSON.stringify(entry.rows));
      }
      await migrate(tx, migrations);
    });
  } catch (error) {
    if (causeOf(error) instanceof DiskFault) throw causeOf(error);
    throw new Error(`${file} cannot be restored: ${reasonOf(error)}. Nothing was changed.`, { cause: error });
  }
}
