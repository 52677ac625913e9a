import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS, MINUTE_MS } from "../../time";
import { backupFolder, type DataLocation } from "../location";

/** Why a backup was made. The server makes the first three by itself. */
export type Occasion = "daily" | "room-ended" | "stop" | "manual" | "before-restore";

/** A file of the backup folder. */
export interface KeptBackup {
  file: string;
  day: string;
  occasion: Occasion;
  /** By its name. A day's `daily` counts as made at its start. */
  madeAt: number;
}

/** How long the backup folder keeps each file. */
export const BACKUP_DAYS = 7;

/** Of the backups after a room or at a stop, this many of the newest are kept, and beyond them each day's last. */
const RECENT_KEPT = 10;

/** On Postgres another process may be writing a draft in the same folder. One untouched for this long is not being written. */
const DEAD_DRAFT_MS = 5 * MINUTE_MS;

const NAME =
  /^(\d{4}-\d\d-\d\d)(?:T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z)?-(daily|room-ended|stop|manual|before-restore)\.backup\.gz$/;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

function namesIn(location: DataLocation): string[] {
  return existsSync(backupFolder(location)) ? readdirSync(backupFolder(location)) : [];
}

/** The path of the backup for an occasion. A day has one `daily`. */
export function backupFile(location: DataLocation, occasion: Occasion, now: number): string {
  const stamp = occasion === "daily" ? dayOf(now) : new Date(now).toISOString().replace(/[:.]/g, "-");
  return join(backupFolder(location), `${stamp}-${occasion}.backup.gz`);
}

/** The backups in a location's folder, newest first. */
export function listBackups(location: DataLocation): KeptBackup[] {
  return namesIn(location)
    .flatMap((name) => {
      const [, day, hour = "00", minute = "00", second = "00", ms = "000", occasion] = NAME.exec(name) ?? [];
      const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}.${ms}Z`);
      return day ? [{ file: join(backupFolder(location), name), day, occasion: occasion as Occasion, madeAt }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** Deletes the backups that have had their time. Call it only when one newer than all of them has just been read back whole. */
export function pruneBackups(location: DataLocation, now: number): void {
  const all = listBackups(location);
  const frequent = all.filter(({ occasion }) => occasion === "room-ended" || occasion === "stop");
  const outdone = frequent.filter(({ day }, index) => index >= RECENT_KEPT && frequent[index - 1].day === day);
  const old = all.filter(({ day }) => day <= dayOf(now - BACKUP_DAYS * DAY_MS));
  for (const { file } of [...outdone, ...old]) rmSync(file, { force: true });
}

/** Deletes the drafts that killed backups left. For the embedded database, the caller holds the lock and is writing none. */
export function clearBackupDrafts(location: DataLocation): void {
  for (const name of namesIn(location).filter((name) => /\.backup\.gz\.\w+\.part$/.test(name))) {
    const draft = join(backupFolder(location), name);
    const writtenAt = statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (!location.databaseUrl || Date.now() - writtenAt > DEAD_DRAFT_MS) rmSync(draft, { force: true });
  }
}
