// What the `backup` and `restore` commands do.
import { existsSync } from "node:fs";
import { gt } from "drizzle-orm";
import { SILENCE_MS } from "../time";
import { keepBackup } from "./backups/keep";
import { checkBackup, restoreBackup } from "./backups/read";
import { connectTo } from "./connect";
import type { Connection } from "./db";
import { inspectEmbedded } from "./embedded";
import { DamagedDatabase, ForeignDatabase, onDisk } from "./faults";
import { askHolder, lockFolder } from "./lock";
import { versionOf } from "./migrate";
import { clearDrafts, replaceFolder } from "./pglite/folder";
import { repairFolder, type Repair } from "./pglite/repair";
import { embeddedFolder, hasDatabase, type Place } from "./place";
import { processes } from "./schema";
import { BACKUP_REQUEST } from "./upkeep";

/** Writes a backup into a place's backup folder, and gives its path. A server that holds the database is asked to. */
export async function backUpPlace(place: Place): Promise<string> {
  const nothing = new Error(`There is no classroom to back up in ${place.databaseUrl ? "DATABASE_URL" : place.data}.`);
  if (!hasDatabase(place)) throw nothing;
  const answer = place.databaseUrl ? null : await askHolder(place.data, BACKUP_REQUEST);
  if (answer) {
    const { file, error } = JSON.parse(answer) as { file?: string; error?: string };
    if (file) return file;
    throw new Error(`The running server could not write a backup: ${error}`);
  }
  const { db, close } = await connectTo(place);
  try {
    if ((await versionOf(db)) === 0) throw nothing;
    return await keepBackup(db, place, { occasion: "manual", now: Date.now() });
  } finally {
    await close();
  }
}

/** What became of the database that was there: `before` is where it is kept, or `repair` tells how it was mended. */
type Restored = { before?: string; repair?: Repair };

/** Restores into a database that is whole, after backing it up. */
async function restoreOver({ db, close }: Connection, place: Place, file: string): Promise<Restored> {
  try {
    const isUsed = (await versionOf(db)) > 0;
    if (isUsed && place.databaseUrl && (await db.$count(processes, gt(processes.beatAt, Date.now() - SILENCE_MS))) > 0)
      throw new Error("A server is using this database. Stop every process first.");
    const before = isUsed ? await keepBackup(db, place, { occasion: "before-restore", now: Date.now() }) : undefined;
    await restoreBackup(db, file);
    return { before };
  } finally {
    await close();
  }
}

async function restoreEmbedded(place: Place, file: string): Promise<Restored> {
  const folder = embeddedFolder(place);
  const replace = (before?: string) =>
    replaceFolder(folder, before ?? null, (db) => restoreBackup(db, file)).then(() => ({ before }));
  await onDisk(place.data, () => clearDrafts(folder));
  if (!existsSync(folder)) return replace();

  const found = await inspectEmbedded(place).catch((error: unknown) => {
    if (error instanceof DamagedDatabase) return "damaged";
    if (error instanceof ForeignDatabase) return "other-version";
    throw error;
  });
  if (typeof found === "string") return replace(`${folder}-${found}-${Date.now()}`);
  if (found.damaged.length === 0) return restoreOver(found.connection, place, file);
  return { repair: await repairFolder(folder, found.damaged, [file]) };
}

/**
 * Replaces a place's database with a backup. An embedded one that is damaged but opens is mended from the backup
 * instead, which keeps the moves made since.
 */
export async function restorePlace(place: Place, file: string): Promise<Restored & { madeAt: number }> {
  const { madeAt } = await checkBackup(file);
  if (place.databaseUrl) return { madeAt, ...(await restoreOver(await connectTo(place), place, file)) };
  const unlock = await lockFolder(place.data);
  return { madeAt, ...(await restoreEmbedded(place, file).finally(unlock)) };
}
