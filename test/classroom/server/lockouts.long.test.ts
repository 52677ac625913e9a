import { test } from "uvu";
import * as assert from "uvu/assert";
import { ACCOUNT_ROUTES as ACCOUNT } from "../../../src/classroom/protocol/accounts";
import { linkKeyOf, newToken } from "../../../src/classroom/protocol/codes";
import { JOIN_ROUTES, ROOM_ROUTES } from "../../../src/classroom/protocol/rooms";
import { GUILD_ROUTES } from "../../../src/games/quests/protocol/guilds";
import { QUEST_ROUTES } from "../../../src/games/quests/protocol/quests";
import { must, PASSWORD, until } from "../../support/classroom";
import { classroomSuite, refused } from "../../support/classroom-suite";
import { browserAt } from "../../support/cookie-jar";
import { signUp } from "../../support/quests";

// Every client here has one address, as a school's have.
const suite = classroomSuite({ passwordCost: undefined });
const newBrowser = () => browserAt(suite.server.base);
const signIn = (browser: ReturnType<typeof browserAt>, username: string, password = PASSWORD) =>
  browser.call(ACCOUNT.signIn, { username, password });
const times = <Result>(count: number, act: () => Promise<Result>) => Promise.all(Array.from({ length: count }, act));

test("a browser that has signed in before is not slowed by a child's guesses, nor made to queue behind them", async () => {
  const teacher = await suite.server.teacher();
  await signUp(suite.server.base, "child");
  const [hers, his] = [newBrowser(), newBrowser()];
  must(await signIn(hers, "teacher"));
  must(await signIn(hers, "child"));
  must(await hers.call(ACCOUNT.signOut, {}));
  must(await signIn(his, "child"));

  let judged = 0;
  const guesses = Array.from({ length: 20 }, async () => {
    const reply = await signIn(his, "teacher", "a guess");
    judged += Number(reply["refusal"] === "wrong-password");
  });
  await Promise.race(guesses);
  must(await signIn(hers, "teacher"));
  assert.ok(judged < 8, `she waited for ${judged} guesses`);
  await Promise.all(guesses);
  assert.is(judged, 11);
  await refused(signIn(his, "teacher"), "slow-down");

  must(await teacher.call(ACCOUNT.changePassword, { old: PASSWORD, password: "a new password" }));
  must(await signIn(hers, "teacher", "a new password"));
  await times(12, () => signIn(hers, "teacher", "her own slip"));
  await refused(signIn(hers, "teacher", "a new password"), "slow-down");
});

test("a room's link works through any number of wrong codes, which do not use up the address's other requests", async () => {
  const { room, teacher } = await suite.lesson(0);
  const [{ code }, key] = [room, linkKeyOf(room.id)];
  const { call } = newBrowser();
  must(await call(JOIN_ROUTES.join, { code, token: newToken() }));
  for (let sent = 0; sent < 6500; sent += 50) await times(50, () => call(JOIN_ROUTES.findRoom, { code: "?" }));
  await until(async () => (await call(JOIN_ROUTES.findRoom, { code: "?" }))["refusal"] === "slow-down");
  for (const wrong of [undefined, "", key.slice(0, -1), linkKeyOf(newToken())])
    await refused(call(JOIN_ROUTES.findRoom, { code, key: wrong }), "slow-down");
  must(await call(JOIN_ROUTES.findRoom, { code, key }));
  must(await call(JOIN_ROUTES.join, { code, key, token: newToken() }));
  assert.is(must(await teacher.call(ROOM_ROUTES.listRooms, {})).rooms[0].pupils, 2);
});

test("a guild's link works after other accounts' wrong codes", async () => {
  const [teacher, friend] = [await suite.server.teacher(), await signUp(suite.server.base, "friend")];
  const { guild } = must(await teacher.call(GUILD_ROUTES.found, { name: "Sky Sweepers" }));
  const { code } = must(await teacher.call(GUILD_ROUTES.read, { guild })).guild;
  for (let made = 0; made < 19; made++) {
    const guesser = await signUp(suite.server.base, `guesser${made}`);
    await times(17, () => guesser.call(QUEST_ROUTES.join, { code: "?" }));
  }
  await refused(friend.call(QUEST_ROUTES.join, { code }), "slow-down");
  assert.is(must(await friend.call(QUEST_ROUTES.join, { code, key: linkKeyOf(guild) })).guild, guild);
});

suite.run();
