import { existsSync } from "node:fs";
import { listBackups } from "./backups/folder";
import type { Connection } from "./db";
import { requireDiskSpace } from "./disk";
import { DamagedDatabase, ForeignDatabase, onDisk } from "./faults";
import { clearDrafts, connectFolder, replaceFolder } from "./pglite/folder";
import { damagedTables } from "./pglite/inspect";
import { describeRepair, repairFolder } from "./pglite/repair";
import { embeddedFolder, hasDatabase, type DataLocation } from "./location";

/** Opens the embedded database, which must be there, and reads every page of it. The caller holds the lock. */
export async function inspectEmbedded(location: DataLocation): Promise<{ connection: Connection; damaged: string[] }> {
  await requireDiskSpace(location.data);
  const connection = await connectFolder({ folder: embeddedFolder(location), isDurable: true });
  const damaged = await damagedTables(connection.db, { isThorough: true }).catch(async (error: unknown) => {
    await connection.abandon();
    throw error;
  });
  if (damaged.length > 0) await connection.close().catch(() => {});
  return { connection, damaged };
}

function restoreAdvice(location: DataLocation): string {
  const [newest] = listBackups(location);
  return `clean-air-trail restore ${newest ? `"${newest.file}"` : "BACKUP"} --data "${location.data}"`;
}

function withAdvice(location: DataLocation, error: unknown): unknown {
  const advice =
    (error instanceof DamagedDatabase && "It has been left as it is. Bring back the newest backup with:") ||
    (error instanceof ForeignDatabase && "Make a backup with the release that wrote it, and bring that in with:");
  return advice ? new Error(`${error.message} ${advice} ${restoreAdvice(location)}`, { cause: error }) : error;
}

/**
 * Opens the embedded database whole: it is made if there has never been one, and rebuilt if it is damaged, which
 * `tell` hears of. The caller holds the lock.
 */
export async function openEmbedded(location: DataLocation, tell: (news: string) => void): Promise<Connection> {
  const folder = embeddedFolder(location);
  await onDisk(location.data, () => clearDrafts(folder));
  // An empty classroom would offer a first account, and its own backups would push the real ones out.
  if (!existsSync(folder) && hasDatabase(location))
    throw new Error(
      `${location.data} has backups but no database. To start afresh, move the backups away. To go on, run: ${restoreAdvice(location)}`,
    );
  if (!existsSync(folder)) await replaceFolder(folder, null, async () => {});
  const { connection, damaged } = await inspectEmbedded(location).catch((error: unknown) => {
    throw withAdvice(location, error);
  });
  if (damaged.length === 0) return connection;
  const backups = listBackups(location).map(({ file }) => file);
  tell(describeRepair(await repairFolder(folder, damaged, backups)));
  return connectFolder({ folder, isDurable: true });
}
