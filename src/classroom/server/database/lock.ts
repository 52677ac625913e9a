import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import lockfile from "proper-lockfile";
import { requireDiskSpace } from "./disk";
import { onDisk } from "./faults";
import { makePrivateFolder } from "./location";

/** macOS allows the path of a socket no more bytes than this. */
const LONGEST_PATH = 103;

/**
 * A data folder's lock is a local socket that its holder listens on. Unlike a lock file with a time in it, it is free
 * the moment that the holder is killed, and stays held while a laptop sleeps. `real` is the folder's real path.
 */
export function socketPath(real: string, platform: NodeJS.Platform): string {
  const nameOf = (path: string) => `clean-air-trail-${createHash("sha256").update(path).digest("hex").slice(0, 16)}`;
  if (platform === "win32") return `\\\\.\\pipe\\${nameOf(real.toLowerCase())}`;
  const inside = join(real, "lock");
  return Buffer.byteLength(inside) <= LONGEST_PATH ? inside : join(tmpdir(), nameOf(real));
}

/** The system's own real path also has the letter case that the disk stores, and Windows's short names written out. */
const lockPath = (folder: string): string => socketPath(realpathSync.native(folder), process.platform);

async function reachHolder(folder: string): Promise<Socket | null> {
  const socket = connect(lockPath(folder));
  try {
    await once(socket, "connect");
    return socket;
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes((error as NodeJS.ErrnoException).code ?? "")) return null;
    throw error;
  }
}

/** Sends a request to the process that holds a folder's lock, and gives its answer, or null if nobody holds it. */
export async function askHolder(folder: string, request: string): Promise<string | null> {
  const socket = await reachHolder(folder);
  socket?.write(request);
  return socket && text(socket);
}

type Answer = (request: string) => Promise<string>;

async function takeLock(folder: string, answer: Answer): Promise<() => void> {
  // Two processes that both find a dead holder's socket must not both replace it.
  const endTakeover = await lockfile.lock(folder, {
    lockfilePath: join(folder, "lock-takeover"),
    stale: 5000,
    retries: { retries: 80, factor: 1, minTimeout: 100 },
  });
  try {
    if ((await reachHolder(folder))?.destroy())
      throw new Error(`Another Clean Air Trail is using ${folder}. Stop it, or pick another folder with --data.`);
    if (process.platform !== "win32") rmSync(lockPath(folder), { force: true });
    const server = createServer((socket) => {
      socket.on("error", () => socket.destroy());
      socket.once("data", async (request) => socket.end(await answer(`${request}`)));
    });
    await once(server.listen(lockPath(folder)).unref(), "listening");
    return () => void server.close();
  } finally {
    await endTakeover();
  }
}

/** Makes a data folder if need be, takes its lock, and gives the function that frees it. `answer` replies to {@link askHolder}. */
export async function lockFolder(folder: string, answer: Answer = async () => ""): Promise<() => void> {
  makePrivateFolder(folder);
  await requireDiskSpace(folder);
  return onDisk(folder, () => takeLock(folder, answer));
}
