// What the `backup` and `restore` commands do.
import { existsSync } from "node:fs";
import { gt } from "drizzle-orm";
import { SILENCE_MS } from "../time";
import { keepBackup } from "./keep-backup";
import { checkBackup, restoreBackup } from "./backups/read";
import { connectTo } from "./connect";
import type { Connection } from "./db";
import { inspectEmbedded } from "./embedded";
import { DamagedDatabase, ForeignDatabase, onDisk } from "./faults";
import { askHolder, lockFolder } from "./lock";
import { versionOf } from "./migrate";
import { clearDrafts, replaceFolder } from "./pglite/folder";
import { repairFolder, type Repair } from "./pglite/repair";
import { embeddedFolder, hasDatabase, type DataLocation } from "./location";
import { processes } from "./schema";
import { BACKUP_REQUEST } from "./maintenance";

/** Writes a backup into a location's backup folder, and gives its path. A server that holds the database is asked to. */
export async function backUpLocation(location: DataLocation): Promise<string> {
  const nothing = new Error(
    `There is no classroom to back up in ${location.databaseUrl ? "DATABASE_URL" : location.data}.`,
  );
  if (!hasDatabase(location)) throw nothing;
  const answer = location.databaseUrl ? null : await askHolder(location.data, BACKUP_REQUEST);
  if (answer) {
    const { file, error } = JSON.parse(answer) as { file?: string; error?: string };
    if (file) return file;
    throw new Error(`The running server could not write a backup: ${error}`);
  }
  const { db, close } = await connectTo(location);
  try {
    if ((await versionOf(db)) === 0) throw nothing;
    return await keepBackup(db, location, { occasion: "manual", now: Date.now() });
  } finally {
    await close();
  }
}

/** What became of the database that was there: `before` is where it is kept, or `repair` tells how it was mended. */
type Restored = { before?: string; repair?: Repair };

/** Restores into a database that is whole, after backing it up. */
async function restoreOver({ db, close }: Connection, location: DataLocation, file: string): Promise<Restored> {
  try {
    const isUsed = (await versionOf(db)) > 0;
    if (
      isUsed &&
      location.databaseUrl &&
      (await db.$count(processes, gt(processes.beatAt, Date.now() - SILENCE_MS))) > 0
    )
      throw new Error("A server is using this database. Stop every process first.");
    const before = isUsed ? await keepBackup(db, location, { occasion: "before-restore", now: Date.now() }) : undefined;
    await restoreBackup(db, file);
    return { before };
  } finally {
    await close();
  }
}

async function restoreEmbedded(location: DataLocation, file: string): Promise<Restored> {
  const folder = embeddedFolder(location);
  const replace = (before?: string) =>
    replaceFolder(folder, before ?? null, (db) => restoreBackup(db, file)).then(() => ({ before }));
  await onDisk(location.data, () => clearDrafts(folder));
  if (!existsSync(folder)) return replace();

  const found = await inspectEmbedded(location).catch((error: unknown) => {
    if (error instanceof DamagedDatabase) return "damaged";
    if (error instanceof ForeignDatabase) return "other-version";
    throw error;
  });
  if (typeof found === "string") return replace(`${folder}-${found}-${Date.now()}`);
  if (found.damaged.length === 0) return restoreOver(found.connection, location, file);
  return { repair: await repairFolder(folder, found.damaged, [file]) };
}

/**
 * Replaces a location's database with a backup. An embedded one that is damaged but opens is mended from the backup
 * instead, which keeps the moves made since.
 */
export async function restoreLocation(location: DataLocation, file: string): Promise<Restored & { madeAt: number }> {
  const { madeAt } = await checkBackup(file);
  if (location.databaseUrl) return { madeAt, ...(await restoreOver(await connectTo(location), location, file)) };
  const unlock = await lockFolder(location.data);
  return { madeAt, ...(await restoreEmbedded(location, file).finally(unlock)) };
}
