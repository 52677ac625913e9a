import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOM_ROUTES } from "../../../src/classroom/protocol/rooms";
import {
  backupFile,
  listBackups,
  pruneBackups,
  type Occasion,
} from "../../../src/classroom/server/database/backups/folder";
import { restoreBackup } from "../../../src/classroom/server/database/backups/read";
import { writeBackup } from "../../../src/classroom/server/database/backups/write";
import { connectTo } from "../../../src/classroom/server/database/connect";
import { rowsOf } from "../../../src/classroom/server/database/db";
import { socketPath } from "../../../src/classroom/server/database/lock";
import { migrate } from "../../../src/classroom/server/database/migrate";
import { POSTGRES_VERSION } from "../../../src/classroom/server/database/pglite/folder";
import { DAY_MS, MINUTE_MS } from "../../../src/classroom/server/time";
import { closeClients, dataFolder, must, scratchFolder, startClassroom, until } from "../../support/classroom";
import { seatClass } from "../../support/classroom-moves";

/** A server of the first release was backed up and then killed: an ended lesson, an open one, a pond and a quest. */
const RELEASED = { folder: "test/fixtures/data-folder-3.tar.br", backup: "test/fixtures/data-folder-3.backup.gz" };

/** Every column, key, check and index, by name. A generated migration relies on each being as the schema has it. */
const CATALOGUE = sql`
  select concat_ws(' ', table_name, ordinal_position, column_name, data_type, is_nullable, column_default) as line
    from information_schema.columns where table_schema = 'trail'
  union all select conname || ' ' || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'trail'::regnamespace
  union all select indexdef from pg_indexes where schemaname = 'trail'
  order by 1`;

function tablesIn(file: string): Record<string, Record<string, unknown>[]> {
  const lines = `${gunzipSync(readFileSync(file))}`.trim().split("\n").slice(1, -1);
  const tables = {};
  for (const { table, rows } of lines.map((line) => JSON.parse(line))) (tables[table] ??= []).push(...rows);
  return tables;
}

test("a server backs up when a room ends and when it stops, and clears away a killed backup's draft", async () => {
  const data = await dataFolder();
  mkdirSync(join(data, "backups"));
  writeFileSync(join(data, "backups", "2026-01-01-daily.backup.gz.0123abcd.part"), "");
  const server = await startClassroom({ data, pace: 0.2 });
  const kept = (occasion: Occasion) => listBackups(server).find((backup) => backup.occasion === occasion);
  const movesIn = ({ file }) => tablesIn(file).games.map(({ commands }) => commands);
  try {
    await until(() => kept("daily"));
    const teacher = await server.teacher();
    const lesson = await seatClass(teacher, 2);
    await lesson.play(3);
    must(await teacher.call(ROOM_ROUTES.endRoom, { room: lesson.room.id }));
    assert.equal(movesIn(await until(() => kept("room-ended"))), [3, 3]);
    await lesson.play(2);
  } finally {
    closeClients();
    await server.close();
  }
  assert.equal(movesIn(kept("stop")), [5, 5]);
  assert.equal(
    readdirSync(join(data, "backups")).sort(),
    listBackups(server)
      .map(({ file }) => basename(file))
      .sort(),
  );
  assert.is(readFileSync(join(data, "database/PG_VERSION"), "utf8").trim(), POSTGRES_VERSION);
});

test("a week of backups is kept: each day's first and last, the ten newest, and all that were asked for", () => {
  const place = { data: scratchFolder() };
  mkdirSync(join(place.data, "backups"));
  writeFileSync(join(place.data, "backups", "my own.backup.gz"), "");
  for (let day = 0; day < 10; day++) {
    const occasions: Occasion[] = ["daily", "manual", ...Array(6).fill("room-ended"), "stop"];
    for (const [index, occasion] of occasions.entries()) {
      const now = day * DAY_MS + index * MINUTE_MS;
      writeFileSync(backupFile(place, occasion, now), "");
      pruneBackups(place, now);
    }
  }
  const on = (day: string) => listBackups(place).flatMap((backup) => (backup.day === day ? backup.occasion : []));
  assert.equal(on("1970-01-03"), []);
  assert.equal(on("1970-01-04"), ["stop", "manual", "daily"]);
  assert.equal(on("1970-01-09"), ["stop", "room-ended", "room-ended", "manual", "daily"]);
  assert.is(on("1970-01-10").length, 9);
  assert.ok(readdirSync(join(place.data, "backups")).includes("my own.backup.gz"));
});

test("the first release's data folder, and a backup of each version, open with every row and the same tables", async () => {
  const data = scratchFolder();
  execFileSync("tar", ["-xf", "-", "-C", data], { input: brotliDecompressSync(readFileSync(RELEASED.folder)) });
  const { games, ponds, quests } = tablesIn(RELEASED.backup);
  assert.equal([games.length, ponds.length, quests.length], [4, 1, 1]);
  const { db, close } = await connectTo({ data });

  async function holdsEveryRowOf(backup: string): Promise<void> {
    await writeBackup(db, join(data, "dump"), { madeAt: 0 });
    const found = tablesIn(join(data, "dump"));
    for (const [table, rows] of Object.entries(tablesIn(backup))) {
      const written = (row: object) => JSON.stringify(row, Object.keys(rows[0]));
      assert.equal(found[table].map(written).sort(), rows.map(written).sort());
    }
  }

  try {
    await migrate(db);
    await holdsEveryRowOf(RELEASED.backup);
    const released = await rowsOf(db, CATALOGUE);
    cpSync(join(data, "dump"), join(data, "own"));
    for (const backup of [RELEASED.backup, "test/fixtures/classroom-4.backup.gz", join(data, "own")]) {
      await restoreBackup(db, backup);
      assert.equal(await rowsOf(db, CATALOGUE), released);
      await holdsEveryRowOf(backup);
    }
  } finally {
    await close();
  }
  assert.not.match(readdirSync(data).join(), "damaged");
});

test("on Windows a folder has one lock, however its path's letters are cased", () => {
  assert.is(socketPath("C:\\Users\\Ms Lee\\data", "win32"), socketPath("c:\\users\\ms lee\\DATA", "win32"));
  assert.is.not(socketPath("C:\\one", "win32"), socketPath("C:\\two", "win32"));
  assert.is.not(socketPath("/srv/Data", "linux"), socketPath("/srv/data", "linux"));
});

test.run();
