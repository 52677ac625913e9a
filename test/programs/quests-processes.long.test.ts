import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ACCOUNT_ROUTES, LEARNER_ROUTES } from "../../src/classroom/protocol/accounts";
import { DEFAULT_AVATAR } from "../../src/games/quests/rules/cast";
import { GUILD_ROUTES } from "../../src/games/quests/protocol/guilds";
import { QUEST_ROUTES } from "../../src/games/quests/protocol/quests";
import { checkBackup } from "../../src/classroom/server/database/backups/read";
import {
  BARE_ENV,
  must,
  PASSWORD,
  scratchFolder,
  signInBy,
  spawnClassroom,
  teacherAt,
  until,
} from "../support/classroom";
import { freshPostgres, serviceUrl } from "../support/classroom-services";
import { refused } from "../support/classroom-suite";
import { closeSeats, gather, mockModel, PLAN, signUp, sit, startQuestServer } from "../support/quests";

const closers: (() => unknown)[] = [];
test.after.each(async () => {
  closeSeats();
  for (const close of closers.splice(0)) await close();
});

/** Restores a backup into an empty Postgres by the command, and serves it as on the day that it was made. */
async function restore(file: string) {
  const [databaseUrl, { madeAt }] = [await freshPostgres(), await checkBackup(file)];
  const command = ["dist/cli.js", "restore", file, "--data", scratchFolder()];
  execFileSync(process.execPath, command, { env: { ...BARE_ENV, DATABASE_URL: databaseUrl } });
  const { base, close } = await startQuestServer({ databaseUrl, pace: 0.02, now: () => madeAt });
  closers.push(close);
  return { logIn: (username: string) => signInBy(base, ACCOUNT_ROUTES.signIn, { username, password: PASSWORD }) };
}

test("a party across two processes survives kill -9 with its clock, its deal and its hearts", async () => {
  const env = { DATABASE_URL: await freshPostgres(), REDIS_URL: serviceUrl("TEST_REDIS_URL") };
  const [near, far] = await Promise.all([spawnClassroom({ env }), spawnClassroom({ env })]);
  closers.push(near.kill, far.kill);
  const [ada, bo] = [await signUp(near.base, "ada"), await signUp(far.base, "bo2")];
  const [host, guest] = await gather([ada, bo]);
  must(await host.ask("start"));
  must(await host.ask("open"));
  const wrong = await host.workOut(0);
  must(await host.ask("answer", wrong));
  await until(() => guest.quest.fight.hearts === 4);
  const [dealt, { since, members }] = [await host.ask("deal"), host.quest.fight];

  await near.kill();
  const moved = await sit(teacherAt(far.base, ada.cookie, "ada"), host.quest.id);
  must(await moved.ask("answer", wrong));
  const { fight } = moved.quest;
  assert.equal([fight.hearts, fight.since, fight.members], [4, since, members]);
  assert.equal(await moved.ask("deal"), dealt);
  assert.ok((await moved.answer()).valid);
  assert.is(near.errors() + far.errors(), "");
});

test("the daily backup brings back accounts, heroes, guilds and a quest under way, with nobody left online", async () => {
  const questServer = await startQuestServer({ pace: 0.02 });
  closers.push(questServer.close);
  const today = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  questServer.skip(Date.parse(today) - Date.now() - 3_600_000);
  const [ada, bo] = [await signUp(questServer.base, "ada"), await signUp(questServer.base, "bo2")];
  must(await ada.call(QUEST_ROUTES.dress, { avatar: DEFAULT_AVATAR }));
  const { guild } = must(await ada.call(GUILD_ROUTES.found, { name: "Sky Sweepers" }));
  must(await ada.call(GUILD_ROUTES.assign, { guild, plan: PLAN }));
  const [host] = await gather([ada, bo], { isTimed: false });
  must(await host.ask("start"));
  await host.answer();
  must(await (await questServer.teacher()).call(LEARNER_ROUTES.setSignUp, { isOpen: false }));
  const before = must(await ada.call(GUILD_ROUTES.read, { guild }));
  questServer.skip(3_600_000);
  const backups = join(questServer.data, "backups");
  const file = await until(() => readdirSync(backups).find((name) => name === `${today}-daily.backup.gz`));

  const back = await (await restore(join(backups, file))).logIn("ada");
  const { stars, player } = must(await back.call(QUEST_ROUTES.camp, {}));
  assert.equal([stars, player.avatar], [5, DEFAULT_AVATAR]);
  assert.equal(await back.call(GUILD_ROUTES.read, { guild }), before);
  assert.not.ok(must(await back.call(LEARNER_ROUTES.signUpState, {})).isOpen);
  const seat = await sit(back, host.quest.id);
  assert.equal(seat.quest.fight.stars, [5]);
  await until(() => !seat.quest.fight.members[1].isHere);
});

test("a quest that the first release stored in mid-fight plays on to a victory in its guild", async () => {
  const { logIn } = await restore("test/fixtures/quests-3.backup.gz");
  const [ada, bo] = [await logIn("ada"), await logIn("bo2")];
  const [{ id, guild, fight }] = must(await ada.call(QUEST_ROUTES.camp, {})).quests;
  assert.equal([fight.hearts, fight.stars], [4, [4]]);
  for (const player of [bo, ada]) await (await sit(player, id)).answer();
  const { progress } = must(await bo.call(GUILD_ROUTES.read, { guild })).guild.assignments[0];
  assert.equal(
    progress.map(({ state, stars }) => `${state} ${stars}`),
    ["won 14", "won 14"],
  );
});

test("a brand-new server takes a learner before its owner, takes a model from its environment, closes sign-up by a flag, and prints a learner's reset link", async () => {
  const model = await mockModel();
  const { baseUrl, name, key } = model.endpoint;
  const server = await spawnClassroom({
    data: scratchFolder(),
    env: { QUESTS_MODEL_URL: baseUrl, QUESTS_MODEL_NAME: name, QUESTS_MODEL_KEY: key, QUESTS_MODEL_FOR: "everyone" },
  });
  closers.push(server.kill, model.close);
  const [solo] = await gather([await signUp(server.base, "ada")]);
  const owner = await server.teacher();
  await until(() => model.requests.some(({ errand }) => errand === "story"));

  await server.close();
  await server.restart("--no-sign-up", "--reset-password", "ada");
  assert.match(server.output(), "?mode=quests#invitation=");
  assert.not.match(server.output(), key);
  await refused(owner.call(LEARNER_ROUTES.signUp, { username: "late", password: PASSWORD }), "sign-up-closed");
  await refused(owner.call(LEARNER_ROUTES.setSignUp, { isOpen: true }), "forbidden");
  await until(async () => (await solo.ask("start")).ok);
});

test.run();
