import { cpSync, existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createServer } from "../../src/server/app";
import { closeClients, dataFolder, joinPupil, scratchFolder, spawnClassroom, until } from "../support/classroom";
import { healthOf } from "../support/classroom-commands";
import { seatClass } from "../support/classroom-moves";

const SIZE = 24;
const probe = scratchFolder();
const flushes = () => statSync(join(probe, "flushes")).size;
let server: Awaited<ReturnType<typeof spawnClassroom>>;
let lesson: Awaited<ReturnType<typeof seatClass>>;

function holdFlushes(): () => void {
  rmSync(join(probe, "held"), { force: true });
  writeFileSync(join(probe, "hold"), "");
  return () => rmSync(join(probe, "hold"));
}

test.before(async () => {
  const data = await dataFolder();
  cpSync(data, join(probe, "disk"), { recursive: true });
  const NODE_OPTIONS = `--require ${JSON.stringify(resolve("test/support/flush-probe.cjs"))}`;
  server = await spawnClassroom({ data, env: { NODE_OPTIONS, PROBE: probe, PROBED_DATA: data } });
  lesson = await seatClass(await server.teacher(), SIZE);
});
test.after(() => (closeClients(), server.kill()));

test("until the disk has a move, neither its pupil nor the teacher hears of it, and a class's moves share their flushes", async () => {
  const watch = await (await server.teacher()).watch(lesson.room.id);
  const release = holdFlushes();
  let acknowledged = 0;
  const moves = lesson.seats.map(({ game }) => (game.play(1), game.report().then(() => acknowledged++)));
  await until(() => existsSync(join(probe, "held")));
  // The server's own thread goes on answering, and this answer takes seconds.
  assert.equal(await healthOf(server.base), { status: 503, ok: false, database: "down" });
  assert.equal([acknowledged, watch.state.games.filter(({ commands }) => commands > 0)], [0, []]);

  const before = flushes();
  release();
  await Promise.all(moves);
  assert.ok(flushes() - before <= SIZE / 3, `${SIZE} moves took ${flushes() - before} flushes`);
  assert.is((await healthOf(server.base)).status, 200);
});

test("a disk that keeps only what was flushed has every acknowledged move after a power cut", async () => {
  for (let round = 0; round < 3; round++) await lesson.play(1);
  const acknowledged = await lesson.play(2);
  await server.kill();
  closeClients();
  server = await spawnClassroom({ data: join(probe, "disk") });
  assert.equal(await lesson.storedAt(server.base), acknowledged);
  assert.is(server.errors(), "");
});

test("a server with 300 pupils, half of them between two polls, stops cleanly", async () => {
  const { code } = lesson.room;
  for (let joined = 0; joined < 300; joined += 30) {
    const transports = joined % 60 === 0 ? ["polling" as const] : undefined;
    await Promise.all(Array.from({ length: 30 }, () => joinPupil(server.base, code, { transports })));
  }
  assert.equal([await server.close(), server.errors()], [0, ""]);
});

test("closing a server waits for work that takes over ten seconds, as a large backup does", async () => {
  const app = await createServer({ site: resolve("dist/web"), packs: [] });
  let isDone = false;
  app.addHook("preClose", () => sleep(10_500).then(() => void (isDone = true)));
  await app.ready();
  await app.close();
  assert.ok(isDone);
});

test.run();
