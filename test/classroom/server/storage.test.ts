import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { getTableConfig } from "drizzle-orm/pg-core";
import MIGRATIONS from "migrations:sql";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ACCOUNT_ROUTES } from "../../../src/classroom/protocol/accounts";
import { REPORT_ROUTES } from "../../../src/games/trail/protocol/report";
import { ROOM_ROUTES } from "../../../src/classroom/protocol/rooms";
import { hashPassword } from "../../../src/classroom/server/accounts/passwords";
import { changeGame } from "../../../src/games/trail/server/games";
import * as board from "../../../src/games/trail/server/schema";
import { writeBackup } from "../../../src/classroom/server/database/backups/write";
import { connectTo } from "../../../src/classroom/server/database/connect";
import { rowsOf, type Connection } from "../../../src/classroom/server/database/db";
import { migrate, versionOf } from "../../../src/classroom/server/database/migrate";
import type { DataLocation } from "../../../src/classroom/server/database/location";
import { checkBackup, restoreBackup } from "../../../src/classroom/server/database/backups/read";
import * as core from "../../../src/classroom/server/database/schema";
import {
  closeClients,
  connectPupil,
  dataFolder,
  must,
  PASSWORD,
  playGame,
  scratchFolder,
  signInBy,
  startClassroom,
} from "../../support/classroom";
import { declaredTables } from "../../support/classroom-schema";
import { refused, storage } from "../../support/classroom-suite";

/** One teacher, an ended room in which Zoé finished a game, and an open one with a game twelve commands in. */
const FIXTURE = "test/fixtures/classroom-1.backup.gz";
const FIXTURE_TOKEN = "1".repeat(32);
const NEXT = [...MIGRATIONS, ["alter table trail.rooms add column colour text not null default 'blue'"]];
const scratch = scratchFolder();
const failureOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "It succeeded.",
    (error) => `${error.message}`,
  );

let place: DataLocation;
let open: Connection;

async function dump(): Promise<string[]> {
  await writeBackup(open.db, join(scratch, "dump"), { madeAt: 0 });
  return `${gunzipSync(readFileSync(join(scratch, "dump")))}`.split("\n");
}

test.before(async () => {
  place = storage.freshUrl
    ? { data: scratchFolder(), databaseUrl: await storage.freshUrl() }
    : { data: await dataFolder() };
  open = await connectTo(place);
});
test.after(() => open.close());

test("two migrations at once make exactly the tables that the schema describes", async () => {
  await open.db.execute(sql`drop schema if exists trail cascade`);
  await Promise.all([migrate(open.db), migrate(open.db)]);
  const made = await rowsOf<{ column: string }>(
    open.db,
    sql`select concat_ws(' ', table_name, replace(column_name, '_', ''), data_type, is_nullable) as column
      from information_schema.columns where table_schema = 'trail' and table_name <> 'version'`,
  );
  const described = (await declaredTables())
    .map(getTableConfig)
    .flatMap(({ name, columns }) =>
      columns.map((each) => `${name} ${each.name.toLowerCase()} ${each.getSQLType()} ${each.notNull ? "NO" : "YES"}`),
    );
  assert.equal(made.map(({ column }) => column).sort(), described.sort());
});

test("an older backup is migrated as it is restored, and a newer database or backup is refused untouched", async () => {
  await restoreBackup(open.db, FIXTURE, NEXT);
  const before = await dump();
  assert.match(before.join(), '"colour":"blue"');
  assert.match(await failureOf(migrate(open.db)), "newer Clean Air Trail");
  assert.match(await failureOf(restoreBackup(open.db, join(scratch, "dump"))), "newer Clean Air Trail");
  assert.equal(await dump(), before);
});

test("a migration that fails changes nothing", async () => {
  await restoreBackup(open.db, FIXTURE);
  assert.match(await failureOf(migrate(open.db, [...NEXT, ["nonsense"]])), "nonsense");
  assert.is(await versionOf(open.db), MIGRATIONS.length);
  assert.not.match((await dump()).join(), '"colour":"blue"}');
});

test("a backup restores to the same rows, and a damaged one changes nothing", async () => {
  const before = await dump();
  await restoreBackup(open.db, join(scratch, "dump"));
  assert.equal(await dump(), before);
  const whole = readFileSync(FIXTURE);
  const damaged = [
    Buffer.alloc(0),
    Buffer.from("hello"),
    whole.subarray(0, whole.length - 20),
    gzipSync(before.slice(0, -2).join("\n")),
    gzipSync(before.join("\n").replace('"table":"games"', '"table":"x\\"; drop"')),
    gzipSync(before.filter((line) => !line.startsWith('{"table":"accounts"')).join("\n")),
  ];
  for (const bytes of damaged) {
    writeFileSync(join(scratch, "damaged"), bytes);
    assert.match(await failureOf(restoreBackup(open.db, join(scratch, "damaged"))), "Nothing was changed");
  }
  assert.equal(await dump(), before);
});

test("twenty writers to one game at once each count exactly once", async () => {
  const [{ id, room, cleaned }] = await open.db.select().from(board.games);
  const add = (amount: number) =>
    changeGame(open.db, { room, game: id }, (game) => ({ cleaned: game.cleaned + amount }));
  await Promise.all(Array.from({ length: 20 }, () => add(1)));
  assert.is((await add(-20)).game.cleaned, cleaned);
});

test("the first version's classroom opens and plays on, a learner has no teacher's rights, and deleting leaves nothing", async () => {
  const { madeAt } = await checkBackup(FIXTURE);
  const passwordHash = await hashPassword(PASSWORD);
  await open.db
    .insert(core.accounts)
    .values({ id: "l", username: "learner", passwordHash, role: "learner", isOwner: false, createdAt: madeAt });
  await open.close();
  const server = await startClassroom({ ...place, now: () => madeAt });
  try {
    assert.is(server.firstLink, null);
    const signIn = (username: string) => signInBy(server.base, ACCOUNT_ROUTES.signIn, { username, password: PASSWORD });
    const teacher = await signIn("teacher");
    const [live, ended] = must(await teacher.call(ROOM_ROUTES.listRooms, {})).rooms;
    const [{ nickname, pompoms, stars }] = must(
      await teacher.call(REPORT_ROUTES.leaderboard, { room: ended.id }),
    ).placings;
    const { asked, right } = must(await teacher.call(REPORT_ROUTES.report, { room: ended.id, language: "en" })).report;
    assert.equal([nickname, pompoms, stars, asked, right], ["Zoé", 2, 13, 18, 13]);
    const pupil = await connectPupil(server.base, FIXTURE_TOKEN);
    assert.is(pupil.game().commands, 12);
    await playGame(pupil);

    const learner = await signIn("learner");
    await refused(learner.call(ROOM_ROUTES.listRooms, {}), "forbidden");
    assert.is((await learner.watch(live.id)).dismissal, "forbidden");
    for (const { id } of [live, ended]) must(await teacher.call(ROOM_ROUTES.deleteRoom, { room: id }));
  } finally {
    closeClients();
    await server.close();
    open = await connectTo(place);
  }
  const left = await dump();
  assert.equal(
    left.flatMap((line) => /^\{"table":"(\w+)"/.exec(line)?.[1] ?? []),
    ["accounts", "packs"],
  );
  assert.not.match(left.join(), PASSWORD);
});

test.run();
