import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PACK_ROUTES } from "../../src/classroom/protocol/packs";
import { newToken } from "../../src/classroom/protocol/codes";
import { closeClients, dataFolder, must, scratchFolder, spawnClassroom, until } from "../support/classroom";
import { ends, healthOf, SERVE } from "../support/classroom-commands";
import { seatClass } from "../support/classroom-moves";
import { SHORT_PACK } from "../support/classroom-suite";

// The disk is a real, small file system. Only this file's processes see it, and it goes when they end.
if (!process.env.HAS_OWN_MOUNTS) {
  const options = { stdio: "inherit" as const, env: { ...process.env, HAS_OWN_MOUNTS: "1" } };
  process.exit(spawnSync("unshare", ["--map-root-user", "--mount", ...process.argv], options).status ?? 1);
}

const disk = join(scratchFolder(), "disk");
const data = join(disk, "classroom");
const backup = join(scratchFolder(), "before.backup.gz");
const mount = (options: string) => execFileSync("mount", ["-t", "tmpfs", "-o", options, "tmpfs", disk]);
const free = () => rmSync(join(disk, "filler"));
let server: Awaited<ReturnType<typeof spawnClassroom>>;
let lesson: Awaited<ReturnType<typeof seatClass>>;
let acknowledged: number[];

function fill(leaving = 0): void {
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(join(disk, "filler"), Buffer.alloc(bavail * bsize - leaving));
}

/** Saves packs until one needs more room than the disk has. */
async function writeUntilRefused(): Promise<void> {
  const teacher = await server.teacher();
  const reply = await until(async () => {
    const saved = await teacher.call(PACK_ROUTES.savePack, { pack: { ...SHORT_PACK, name: newToken() } });
    return !saved.ok && saved;
  });
  assert.is(reply.refusal, "unavailable");
}

async function holdsEveryMove(): Promise<void> {
  await server.restart();
  assert.match(server.output(), "Teachers sign in at");
  assert.equal(await lesson.storedAt(server.base), acknowledged);
  closeClients();
  assert.is(await server.close(), 0);
}

test.before(async () => {
  mkdirSync(disk);
  mount("size=200m");
  cpSync(await dataFolder(), data, { recursive: true });
  server = await spawnClassroom({ data });
  lesson = await seatClass(await server.teacher(), 4);
  await ends(0, backup, ["backup", backup, "--data", data]);
});
test.after(async () => {
  closeClients();
  await server.kill();
  execFileSync("umount", [disk]);
});

test("on a disk that fills up, health says so, the site is served, and play goes on when there is room", async () => {
  await lesson.play(3);
  fill();
  await writeUntilRefused();
  assert.equal(await healthOf(server.base), { status: 503, ok: false, database: "down" });
  assert.is((await fetch(server.base)).status, 200);
  assert.match(server.errors(), `The disk that holds ${data} is full`);

  const waiting = lesson.play(3);
  free();
  acknowledged = await waiting;
  await until(async () => (await healthOf(server.base)).ok);
  assert.equal(acknowledged, [6, 6, 6, 6]);
  must(await (await server.teacher()).call(PACK_ROUTES.savePack, { pack: SHORT_PACK }));
});

test("with the disk full, SIGTERM stops the server, and each command names the cause and moves nothing", async () => {
  fill();
  await writeUntilRefused();
  closeClients();
  assert.is(await server.close(), 0);
  const before = readdirSync(data);
  for (const command of [SERVE, ["restore", backup], ["backup"]])
    await ends(1, "is full", [...command, "--data", data]);
  assert.equal(readdirSync(data), before);
  free();
  await holdsEveryMove();
});

test("a read-only disk is named as such, and nothing on it changes", async () => {
  mount("remount,ro");
  for (const command of [SERVE, ["restore", backup]]) await ends(1, "is read-only", [...command, "--data", data]);
  mount("remount,rw");
  await holdsEveryMove();
});

test("a database that will not open stays where it is until there is room for its replacement", async () => {
  rmSync(join(data, "database/global/pg_control"));
  fill(40 * 2 ** 20);
  const before = readdirSync(data);
  await ends(1, "is full", ["restore", backup, "--data", data]);
  assert.equal(readdirSync(data), before);
  free();
  await ends(0, "database-damaged-", ["restore", backup, "--data", data]);
});

test.run();
