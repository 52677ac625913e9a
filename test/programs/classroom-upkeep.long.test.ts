import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ACCOUNT_ROUTES } from "../../src/classroom/protocol/accounts";
import { PROTOCOL } from "../../src/net/limits";
import { ROOM_ROUTES } from "../../src/classroom/protocol/rooms";
import {
  acceptInvitation,
  closeClients,
  connectPupil,
  joinPupil,
  must,
  PASSWORD,
  scratchFolder,
  signInBy,
  spawnClassroom,
  startGame,
  until,
} from "../support/classroom";
import { ends, run, SERVE } from "../support/classroom-commands";
import { flakyLink, freshPostgres, serviceUrl } from "../support/classroom-services";
import { refused } from "../support/classroom-suite";

const folder = scratchFolder();
const data = join(folder, "data");
const file = join(folder, "my classroom é.backup.gz");
const servers: Awaited<ReturnType<typeof spawnClassroom>>[] = [];
let token: string;

const serve = async (options) => servers[servers.push(await spawnClassroom(options)) - 1];

async function holdsTheLesson(base: string): Promise<void> {
  const teacher = await signInBy(base, ACCOUNT_ROUTES.signIn, { username: "teacher", password: PASSWORD });
  assert.equal(
    must(await teacher.call(ROOM_ROUTES.listRooms, {})).rooms.map(({ name }) => name),
    ["Kept"],
  );
  assert.is((await connectPupil(base, token)).game().commands, 7);
}

test.after.each(async () => {
  closeClients();
  for (const server of servers.splice(0)) await server.kill();
});

test("a new server makes no database until it is needed, holds its folder, and is backed up while it runs", async () => {
  const server = await serve({ data });
  assert.equal(await (await fetch(`${server.base}health`)).json(), { ok: true, database: "unopened" });
  assert.equal((await (await fetch(`${server.base}host.json`)).json()).classroom, { protocol: PROTOCOL, keepDays: 90 });
  await ends(1, "no classroom to back up", ["backup", "--data", data]);
  assert.not.ok(existsSync(join(data, "database")));

  const teacher = await server.teacher();
  const pupil = await joinPupil(server.base, (await teacher.openRoom({ name: "Kept" })).code);
  const game = await startGame(pupil);
  game.play(7);
  await game.report();
  token = pupil.token;
  await until(
    () =>
      readdirSync(data).includes("backups") &&
      readdirSync(join(data, "backups")).some((name) => name.endsWith("daily.backup.gz")),
  );
  await ends(0, file, ["backup", file, "--data", data]);
  await ends(1, "already there", ["backup", file, "--data", data]);
  await ends(1, "Another Clean Air Trail is using", [...SERVE, "--data", data]);
  await ends(1, "Another Clean Air Trail is using", ["restore", file, "--data", data]);
  await teacher.openRoom({ name: "After the backup" });
  assert.equal([await server.close(), server.errors()], [0, ""]);
});

test("restore brings the backup back and keeps what it replaced, and a forgotten password can be reset", async () => {
  await ends(0, "before-restore.backup.gz", ["restore", file, "--data", data]);
  const server = await serve({ data, args: ["--reset-password", "Teacher"] });
  await holdsTheLesson(server.base);
  const before = await signInBy(server.base, ACCOUNT_ROUTES.signIn, { username: "teacher", password: PASSWORD });
  const after = await acceptInvitation(server.base, /invitation=(\w+)/.exec(server.output())![1], "ignored");
  assert.is(must(await after.call(ACCOUNT_ROUTES.whoAmI, {})).account!.username, "teacher");
  await refused(before.call(ROOM_ROUTES.listRooms, {}), "signed-out");
});

test("a damaged database is reported and kept, and restore sets it aside", async () => {
  rmSync(join(data, "database/global/pg_control"));
  await ends(1, /cannot be opened.*clean-air-trail restore ".*backup.gz" --data/, [...SERVE, "--data", data]);
  await ends(0, "database-damaged-", ["restore", file, "--data", data]);
  await holdsTheLesson((await serve({ data })).base);
});

test("a backup moves a classroom from PGlite to Postgres and back", async () => {
  const env = { DATABASE_URL: await freshPostgres() };
  const flags = ["--data", scratchFolder()];
  await ends(0, "Restored", ["restore", file, ...flags], env);
  await holdsTheLesson((await serve({ env })).base);
  await ends(1, "Stop every process first", ["restore", file, ...flags], env);
  const { said } = await run(["backup", ...flags], env);
  await ends(0, "Restored", ["restore", said.trim(), "--data", data]);
  await holdsTheLesson((await serve({ data })).base);
});

test("bad flags, files and settings each get one clear message", async () => {
  const fresh = ["--data", join(folder, "fresh")];
  writeFileSync(join(folder, "notes.txt"), "hello");
  await ends(1, "not a Clean Air Trail backup", ["restore", join(folder, "notes.txt"), ...fresh]);
  await ends(1, "no such file", ["restore", join(folder, "missing"), ...fresh]);
  await ends(1, "must be a folder", [...SERVE, "--data", join(folder, "notes.txt")]);
  await ends(1, "--public-url must be", [...SERVE, ...fresh, "--public-url", "school"]);
  await ends(1, "no account", [...SERVE, ...fresh, "--reset-password", "nobody"]);
  await ends(1, "REDIS_URL needs DATABASE_URL", [...SERVE, ...fresh], { REDIS_URL: "redis://127.0.0.1" });
  const url = await freshPostgres();
  await ends(1, "Postgres cannot be reached", [...SERVE, ...fresh], { DATABASE_URL: `${url}_missing` });
  const redis = await flakyLink(serviceUrl("TEST_REDIS_URL"));
  redis.cut();
  await ends(1, "Redis cannot be reached", [...SERVE, ...fresh], { DATABASE_URL: url, REDIS_URL: redis.url });
  assert.not.ok(existsSync(join(folder, "fresh", "database")));
});

test.run();
