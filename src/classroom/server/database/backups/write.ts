import { createWriteStream } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { sql } from "drizzle-orm";
import { newToken } from "../../../protocol/codes";
import { rowsOf, type Db } from "../db";
import { flush, remove, renameForGood } from "../disk";
import { onDisk } from "../faults";
import { versionOf } from "../migrate";
import { BACKUP_FORMAT, lastingTables, type BackupHeader } from "./format";
import { checkBackup } from "./read";

type Stamp = Pick<BackupHeader, "madeAt" | "isChecked">;

const ROWS_PER_LINE = 50;

async function* linesOf(tx: Db, stamp: Stamp): AsyncGenerator<string> {
  const header: BackupHeader = { format: BACKUP_FORMAT, version: await versionOf(tx), ...stamp };
  yield `${JSON.stringify(header)}\n`;
  for (const table of await lastingTables(tx)) {
    await tx.execute(sql`declare page cursor for select to_json(t)::text as row from trail.${sql.identifier(table)} t`);
    for (;;) {
      const page = await rowsOf<{ row: string }>(tx, sql.raw(`fetch ${ROWS_PER_LINE} from page`));
      if (page.length === 0) break;
      yield `{"table":${JSON.stringify(table)},"rows":[${page.map(({ row }) => row).join()}]}\n`;
    }
    await tx.execute(sql`close page`);
  }
  yield `{"end":true}\n`;
}

/**
 * Writes the database as it is at one moment, as gzipped lines of JSON that either kind of database can restore. The
 * file gets its name only once it has been flushed and read back whole.
 */
export function writeBackup(db: Db, file: string, stamp: Stamp, signal?: AbortSignal): Promise<void> {
  const draft = `${file}.${newToken().slice(0, 8)}.part`;
  return onDisk(dirname(file), async () => {
    try {
      await db.transaction(
        (tx) => pipeline(linesOf(tx, stamp), createGzip(), createWriteStream(draft, { mode: 0o600 }), { signal }),
        { isolationLevel: "repeatable read", accessMode: "read only" },
      );
      await flush(draft);
      await checkBackup(draft, Infinity);
      await renameForGood(draft, file);
    } finally {
      await remove(draft);
    }
  });
}
