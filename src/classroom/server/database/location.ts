import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { diskFault, isDiskCode } from "./faults";

/** Where a server keeps things. */
export interface DataLocation {
  /** The folder of the backups, and of the embedded database. */
  data: string;
  /** Postgres, in place of the embedded database. */
  databaseUrl?: string;
}

/** The folder of the embedded database. */
export function embeddedFolder({ data }: DataLocation): string {
  return join(data, "database");
}

/** The folder of the backups. */
export function backupFolder({ data }: DataLocation): string {
  return join(data, "backups");
}

/** Makes a folder that only this user can look into, if it is not there. */
export function makePrivateFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (isDiskCode(code)) throw diskFault(code, folder);
    throw new Error(`The folder ${folder} cannot be made (${code}). Pick another with --data.`, { cause: error });
  }
}

function holdsBackups(location: DataLocation): boolean {
  return (
    existsSync(backupFolder(location)) &&
    readdirSync(backupFolder(location)).some((name) => name.endsWith(".backup.gz"))
  );
}

/** Whether a classroom has been kept here, so that no new one may be made. */
export function hasDatabase(location: DataLocation): boolean {
  const folder = embeddedFolder(location);
  return Boolean(location.databaseUrl) || [folder, `${folder}.ready`].some(existsSync) || holdsBackups(location);
}
