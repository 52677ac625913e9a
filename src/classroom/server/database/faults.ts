/** The disk is full, read-only or failing. That says nothing against the data on it. */
export class DiskFault extends Error {}

/** The files of the embedded database do not hold what was written to them. */
export class DamagedDatabase extends Error {}

/** The embedded database is whole, but another version of Postgres made it. */
export class ForeignDatabase extends Error {}

const FULL = "is full. Free some space on it";
const READ_ONLY = "is read-only for this user. Allow writing to it, or pick another folder with --data";
const DISK_STATES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EROFS: READ_ONLY,
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EIO: "reports an input or output error. Check the disk, and its cable if it has one",
};

/** Whether a system error's code blames the disk. */
export function isDiskCode(code: unknown): code is string {
  return typeof code === "string" && Object.hasOwn(DISK_STATES, code);
}

/** The fault that a code of {@link isDiskCode} stands for. */
export function diskFault(code: string, folder: string): DiskFault {
  return new DiskFault(`The disk that holds ${folder} ${DISK_STATES[code]}. Nothing that was saved has been lost.`);
}

/** Runs work on a folder's files, and puts a failure of the disk into plain words. */
export async function onDisk<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw isDiskCode(code) ? diskFault(code, folder) : error;
  }
}

/** What a failure comes down to, under the wrapping of a failed query. */
export function causeOf(error: unknown): NodeJS.ErrnoException {
  const { cause } = error as Error;
  return cause && "query" in (error as object) ? causeOf(cause) : (error as Error);
}

/** Whether a failure means that stored data is damaged: by our own check, or by Postgres's two codes for corruption. */
export function isDamage(error: unknown): boolean {
  const cause = causeOf(error);
  return cause instanceof DamagedDatabase || ["XX001", "XX002"].includes(cause.code ?? "");
}

/** Whether Postgres refused for want of space or memory, for a failing disk, or because it is read-only. */
export function isWriteFailure(error: unknown): boolean {
  return /^(53[012]00|58...|25006)$/.test(causeOf(error).code ?? "");
}
