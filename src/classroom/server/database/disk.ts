import { createReadStream } from "node:fs";
import { access, constants, mkdir, open, readdir, rename, rm, stat, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { diskFault, onDisk } from "./faults";

/** What must stay free on the disk: Postgres's log grows by 16 MB at a time. */
export const SPARE_BYTES = 32 * 2 ** 20;

/** Throws a `DiskFault` unless a folder can be written to, and has room for some bytes and {@link SPARE_BYTES} more. */
export function requireDiskSpace(folder: string, bytes = 0): Promise<void> {
  return onDisk(folder, async () => {
    await access(folder, constants.W_OK);
    const { bavail, bsize } = await statfs(folder);
    if (bavail * bsize < bytes + SPARE_BYTES) throw diskFault("ENOSPC", folder);
  });
}

/** Has the disk keep a file's bytes, or a folder's list of names, through a power cut. */
export async function flush(path: string): Promise<void> {
  const isFolder = (await stat(path)).isDirectory();
  // Windows cannot flush a folder, and its file system journals names anyway.
  if (isFolder && process.platform === "win32") return;
  const handle = await open(path, isFolder ? "r" : "r+");
  await handle.sync().finally(() => handle.close());
}

async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder, { recursive: true })).map((name) => join(folder, name));
}

/** Flushes a folder and all that it holds. */
export async function flushAll(folder: string): Promise<void> {
  const paths = [folder, ...(await pathsIn(folder))];
  while (paths.length > 0) await Promise.all(paths.splice(0, 32).map(flush));
}

/** How many bytes a folder's files hold. */
export async function bytesIn(folder: string): Promise<number> {
  const sizes = (await pathsIn(folder)).map((path) =>
    stat(path).then(
      ({ size }) => size,
      () => 0,
    ),
  );
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}

const COPY_CHUNK_BYTES = 2 * 2 ** 20;

async function copyFileGently(from: string, to: string): Promise<void> {
  const target = await open(to, "w", 0o600);
  try {
    for await (const chunk of createReadStream(from, { highWaterMark: COPY_CHUNK_BYTES })) {
      await target.appendFile(chunk);
      if (chunk.length === COPY_CHUNK_BYTES) await target.datasync();
    }
  } finally {
    await target.close();
  }
}

/**
 * Copies a folder, leaving out some names. Large files are flushed a little at a time, since a move's flush would
 * otherwise wait behind a gigabyte of unwritten copy.
 */
export async function copyGently(from: string, to: string, leftOut: readonly string[] = []): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (leftOut.includes(entry.name)) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    await (entry.isDirectory() ? copyGently(source, target, leftOut) : copyFileGently(source, target));
  }
}

/** Renames a file or folder so that a power cut does not undo it. */
export async function renameForGood(from: string, to: string): Promise<void> {
  await rename(from, to);
  await flush(dirname(to));
}

/** Deletes a file or folder, if it is there. */
export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}
