// `npm run bench:backup -- [--rooms 500]`
// How long a class's moves wait while the server backs up a database of many ended rooms, against the same moves without.
import { statSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { sql, type SQL } from "drizzle-orm";
import { ROOM_ROUTES } from "../src/classroom/protocol/rooms";
import { wholeNumber } from "../src/cli/command";
import { connectTo } from "../src/classroom/server/database/connect";
import { bytesIn, flushAll } from "../src/classroom/server/database/disk";
import { embeddedFolder } from "../src/classroom/server/database/location";
import { closeClients, must, spawnClassroom, startClassroom, startGame, teacherAt } from "../test/support/classroom";
import { run } from "../test/support/classroom-commands";
import { seatClass } from "../test/support/classroom-moves";

const CLASS_SIZE = 28;
const MOVE_EVERY_MS = 50;
const GOAL_MS = 250;

const { values } = parseArgs({ options: { rooms: { type: "string", default: "500" } } });
const rooms = wholeNumber("rooms", values.rooms, 1, 10_000);

/** A data folder with one lesson that was really played, and copies of it under other ids. */
async function fillFolder(): Promise<{ data: string; cookie: string }> {
  const server = await startClassroom();
  const teacher = await server.teacher();
  const lesson = await seatClass(teacher, CLASS_SIZE);
  await lesson.play(Infinity);
  must(await teacher.call(ROOM_ROUTES.endRoom, { room: lesson.room.id }));
  closeClients();
  await server.close();

  const { db, close } = await connectTo(server);
  const { id } = lesson.room;
  // Only the last lesson before a stop is still marked as online.
  await db.execute(sql`update trail.devices set socket = null, process = null`);
  for (let from = 1; from < rooms; from += 100) {
    const copy = (table: string, key: string, changes: SQL) =>
      db.execute(sql`insert into trail.${sql.identifier(table)}
        select copy.* from trail.${sql.identifier(table)} t, generate_series(${from}::int, ${Math.min(from + 99, rooms - 1)}::int) n,
          json_populate_record(t, json_build_object(${changes})) copy
        where t.${sql.identifier(key)} = ${id}`);
    await copy("rooms", "id", sql`'id', md5(t.id || n), 'code', n::text, 'watch_key', n::text`);
    await copy("board_rooms", "room", sql`'room', md5(t.room || n)`);
    await copy(
      "devices",
      "room",
      sql`'id', md5(t.id || n), 'room', md5(t.room || n), 'token_hash', md5(t.token_hash || n)`,
    );
    await copy("games", "room", sql`'id', md5(t.id || n), 'room', md5(t.room || n)`);
  }
  await db.execute(sql`vacuum`);
  await close();
  await flushAll(server.data);
  return { data: server.data, cookie: teacher.cookie };
}

/** Has a class's pupils move in turn until some work is done, and gives how long each move took to be acknowledged. */
async function delaysDuring(seats: Awaited<ReturnType<typeof seatClass>>["seats"], work: Promise<unknown>) {
  let isDone = false;
  void work.finally(() => (isDone = true));
  const delaysMs: number[] = [];
  for (let turn = 0; !isDone; turn++, await sleep(MOVE_EVERY_MS)) {
    const seat = seats[turn % seats.length];
    if (seat.game.play(1) === 0) (seat.game = await startGame(seat.pupil)).play(1);
    const sentMs = performance.now();
    await seat.game.report();
    delaysMs.push(performance.now() - sentMs);
  }
  delaysMs.sort((a, b) => a - b);
  const at = (share: number) => Math.round(delaysMs[Math.ceil(delaysMs.length * share) - 1]);
  return { moves: delaysMs.length, "p50 ms": at(0.5), "p99 ms": at(0.99), "longest ms": at(1) };
}

async function timed<Result>(work: Promise<Result>): Promise<[Result, string]> {
  const startedMs = performance.now();
  return [await work, ((performance.now() - startedMs) / 1000).toFixed(1)];
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)} at the start.`,
);
const { data, cookie } = await fillFolder();
const folderMb = Math.round((await bytesIn(embeddedFolder({ data }))) / 1e6);
const [server, startSeconds] = await timed(spawnClassroom({ data }));
const { seats } = await seatClass(teacherAt(server.base, cookie), CLASS_SIZE);
const quiet = await delaysDuring(seats, sleep(20_000));
const backup = timed(run(["backup", "--data", data]));
const busy = await delaysDuring(seats, backup);
const [{ status, said }, backupSeconds] = await backup;
closeClients();
const [, stopSeconds] = await timed(server.close());
if (status !== 0 || server.errors()) throw new Error(said + server.errors());

console.log(
  `${rooms} rooms of ${CLASS_SIZE}: a folder of ${folderMb} MB, a backup of ${(statSync(said.trim()).size / 1e6).toFixed(1)} MB.`,
);
console.log(
  `The start took ${startSeconds} s, the backup ${backupSeconds} s, and the stop with its backup ${stopSeconds} s.`,
);
console.table({ "No backup": quiet, "During the backup": busy });
console.log(`The goal that no move waits ${GOAL_MS} ms is ${busy["longest ms"] < GOAL_MS ? "met" : "missed"}.`);
