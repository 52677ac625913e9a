import { test } from "uvu";
import * as assert from "uvu/assert";
import { ACCOUNT_ROUTES, LEARNER_ROUTES } from "../../../../src/classroom/protocol/accounts";
import { BOARD_ROUTES } from "../../../../src/games/trail/protocol/room";
import { newToken } from "../../../../src/classroom/protocol/codes";
import { ROOM_ROUTES } from "../../../../src/classroom/protocol/rooms";
import { call } from "../../../../src/net/route";
import { DEFAULT_AVATAR } from "../../../../src/games/quests/rules/cast";
import { GUILD_ROUTES } from "../../../../src/games/quests/protocol/guilds";
import { QUEST_LIMITS } from "../../../../src/games/quests/protocol/plan";
import { QUEST_ROUTES } from "../../../../src/games/quests/protocol/quests";
import { AWAY_MS } from "../../../../src/games/quests/rules/turns";
import { acceptInvitation, must, PASSWORD, signInBy, until, type Teacher } from "../../../support/classroom";
import { classroomSuite, refused } from "../../../support/classroom-suite";
import { closeSeats, gather, PLAN, signUp, sit } from "../../../support/quests";

const school = classroomSuite();
const MINUTE = 60_000;
let ada: Teacher, bo: Teacher, cy: Teacher;

const campOf = async (player: Teacher) => must(await player.call(QUEST_ROUTES.camp, {}));
const guildFor = async (player: Teacher, guild: string) => must(await player.call(GUILD_ROUTES.read, { guild })).guild;
const create = (player: Teacher, plan = {}) =>
  player.call(QUEST_ROUTES.create, { plan: { ...PLAN, ...plan }, isParty: false, spoken: "en" });
const trySignUp = (username: string) =>
  call({ base: school.server.base }, LEARNER_ROUTES.signUp, { username, password: PASSWORD });

async function begin(players: Teacher[], plan = {}, more = {}) {
  const party = await gather(players, plan, more);
  must(await party[0].ask("start"));
  return party;
}

async function guildOf(leader: Teacher, ...members: Teacher[]) {
  const { guild } = must(await leader.call(GUILD_ROUTES.found, { name: "Sky Sweepers" }));
  for (const member of members) must(await member.call(QUEST_ROUTES.join, await guildFor(leader, guild).then(codeOf)));
  return guild;
}
const codeOf = ({ code }: { code: string }) => ({ code });

test.after.each(async () => {
  closeSeats();
  for (const player of [ada, bo, cy])
    for (const { id } of (await campOf(player)).quests) await player.call(QUEST_ROUTES.leave, { quest: id });
});

test("learners who sign up on a new server neither become its owner nor stand in the owner's way", async () => {
  [ada, bo, cy] = await Promise.all(["ada", "bo2", "cy3"].map((name) => signUp(school.server.base, name)));
  const { account } = must(await ada.call(ACCOUNT_ROUTES.whoAmI, {}));
  assert.equal(account, { username: "ada", role: "learner", isOwner: false });
  await refused(trySignUp("Teacher"), "username-taken");
  assert.ok(must(await (await school.server.teacher()).call(ACCOUNT_ROUTES.whoAmI, {})).account.isOwner);
});

test("a learner has none of a teacher's rights, and nobody plays without an account", async () => {
  await refused(ada.call(BOARD_ROUTES.openRoom, {}), "forbidden");
  await refused(ada.call(ROOM_ROUTES.listRooms, {}), "forbidden");
  await refused(ada.call(ACCOUNT_ROUTES.invite, {}), "forbidden");
  await refused(ada.call(LEARNER_ROUTES.setSignUp, { isOpen: false }), "forbidden");
  for (const route of [LEARNER_ROUTES.resetLearner, LEARNER_ROUTES.deleteLearner])
    await refused(ada.call(route, { username: "bo2" }), "forbidden");
  const asTeacher = { username: "eve", password: PASSWORD, role: "teacher" };
  await refused(ada.call(LEARNER_ROUTES.signUp, asTeacher), "malformed");
  for (const route of Object.values({ ...QUEST_ROUTES, ...GUILD_ROUTES }))
    await refused(call({ base: school.server.base }, route as typeof QUEST_ROUTES.camp, {}), "signed-out");
});

test("the owner closes sign-up and opens it again, and accounts work meanwhile", async () => {
  const owner = await school.server.teacher();
  must(await owner.call(LEARNER_ROUTES.setSignUp, { isOpen: false }));
  await refused(trySignUp("latecomer"), "sign-up-closed");
  assert.is((await campOf(ada)).player.username, "ada");
  must(await owner.call(LEARNER_ROUTES.setSignUp, { isOpen: true }));
  await refused(trySignUp("ADA"), "username-taken");
});

test("unkind words are refused by field, and everyday ones are not", async () => {
  for (const name of ["merde_12", "s.h.i.t"]) await refused(trySignUp(name), "words-unkind", "username");
  await refused(create(ada, { title: "Shit quest" }), "words-unkind", "title");
  await refused(create(ada, { description: "Eres un idiota" }), "words-unkind", "description");
  await refused(ada.call(GUILD_ROUTES.found, { name: "Les connards, salaud" }), "words-unkind", "name");
  must(await create(ada, { title: "La heroína con el dragón", description: "Assez! Un análisis de humo negro." }));
});

test("the form takes 3 to 8 problems and only what it offers, and a player has only so many quests open", async () => {
  for (const plan of [{ problems: 2 }, { problems: 9 }, { title: " " }, { enemy: "cat" }, { title: "a\u0000" }])
    await refused(create(ada, plan), "malformed", `plan.${Object.keys(plan)}`);
  for (let count = 0; count < QUEST_LIMITS.openQuestsPerPlayer; count++) must(await create(cy));
  await refused(create(cy), "too-many");
});

test("a solo quest's story leads through eight problems to a victory, whose stars the hero keeps", async () => {
  const avatar = { ...DEFAULT_AVATAR, ride: "wheelchair" } as const;
  must(await bo.call(QUEST_ROUTES.dress, { avatar }));
  const [solo] = await gather([bo], { problems: 8, level: "hard", enemy: "soot-golem" });
  for (const words of [PLAN.title, PLAN.description, "Soot Golem", "mountain lake"])
    assert.match(solo.quest.tale["en"], words);
  assert.is(solo.quest.code, null);
  must(await solo.ask("start"));
  assert.is(solo.quest.fight.members[0].clockMs, 8 * 4 * MINUTE);
  const tales = new Set();
  for (const title of solo.quest.titles) {
    for (const language of ["en", "fr", "es"]) assert.match(solo.quest.tale[language], title[language]);
    assert.is(solo.quest.problem, null);
    tales.add(solo.quest.tale["en"].slice(0, 30));
    assert.is((await solo.answer()).stars, 5);
  }
  assert.equal([tales.size, solo.quest.fight.ending], [8, "victory"]);
  const { stars, victories, player } = await campOf(bo);
  assert.equal([stars, victories, player.avatar], [40, 1, avatar]);
});

test("under half of the cases is invalid and holds the party back; half is valid and passes the turn", async () => {
  const [first, second] = await begin([ada, bo], { level: "medium" });
  assert.equal(
    first.quest.fight.members.map(({ clockMs }) => clockMs / MINUTE),
    [10, 5],
  );
  const missed = await first.answer(4);
  assert.equal([missed.valid, missed.stars, missed.firstFailing.got], [false, 2, { value: "wrong" }]);
  assert.equal([first.quest.fight.hearts, first.quest.fight.stars], [4, []]);
  await refused(second.ask("deal"), "not-your-turn");
  await refused(second.ask("answer", await first.workOut()), "not-your-turn");
  assert.ok((await first.answer(5)).valid);
  await refused(first.ask("open"), "not-your-turn");
  await until(() => second.quest.fight.stars.length === 1);
  for (let misses = 0; misses < 4; misses++) await second.answer(0);
  await until(() => first.quest.fight.ending === "hearts");
});

test("a deal cannot be rolled again or replayed, and an answer sent twice costs one heart", async () => {
  const [before] = await begin([ada]);
  await refused(before.ask("deal"), "stale");
  must(await before.ask("open"));
  const [dealt, wrong, right] = [await before.ask("deal"), await before.workOut(0), await before.workOut()];
  const solo = await sit(ada, before.quest.id);
  assert.is(await until(() => before.dismissal), "replaced");
  assert.equal(await solo.ask("deal"), dealt);
  assert.not.match(JSON.stringify(solo.quest), wrong.deal);

  must(await solo.ask("answer", wrong));
  const again = await sit(ada, solo.quest.id);
  for (const repeat of [wrong, right]) must(await again.ask("answer", repeat));
  assert.equal([again.quest.fight.hearts, again.quest.fight.stars], [4, []]);
  assert.not.equal((await again.ask("deal"))["inputs"], dealt["inputs"]);
  await refused(again.ask("answer", { ...right, deal: newToken() }), "stale");
  must(await again.ask("answer", { ...(await again.workOut()), outputs: right.outputs }));
  assert.equal([again.quest.fight.hearts, again.quest.fight.stars], [3, []]);
});

test("the server ends a quest when a clock runs out, and not when the clocks are off", async () => {
  const [[timed], [untimed]] = [await begin([ada]), await begin([bo], { isTimed: false })];
  for (const solo of [timed, untimed]) must(await solo.ask("open"));
  const late = await timed.workOut();
  school.server.skip(3 * 6 * MINUTE);
  await until(() => timed.quest.fight.ending === "time");
  await refused(timed.ask("answer", late), "stale");
  assert.ok((await untimed.answer()).valid);
});

test("a party goes on without a member who is offline or has left", async () => {
  const [first, second, third] = await begin([ada, bo, cy]);
  const [quest, secondId] = [first.quest.id, second.id()];
  first.close();
  await until(() => !second.quest.fight.members[0].isHere);
  school.server.skip(AWAY_MS);
  await until(() => second.quest.fight.owners[0] === secondId);
  must(await bo.call(QUEST_ROUTES.leave, { quest }));
  assert.is(await until(() => second.dismissal), "removed");
  assert.is((await sit(bo, quest)).dismissal, "not-found");
  await refused(bo.call(QUEST_ROUTES.join, codeOf(first.quest)), "party-started");
  while (!third.quest.fight.ending) await third.answer();
  assert.is((await sit(ada, quest)).quest.fight.ending, "victory");
});

test("the last member to leave loses the quest, and stays to see that", async () => {
  const [solo] = await begin([ada]);
  must(await ada.call(QUEST_ROUTES.leave, { quest: solo.quest.id }));
  assert.is((await sit(ada, solo.quest.id)).quest.fight.ending, "left");
});

test("only the host can turn somebody away, and a full party takes nobody", async () => {
  const [host, guest] = await gather([ada, bo, cy]);
  await refused((await school.server.teacher()).call(QUEST_ROUTES.join, codeOf(host.quest)), "party-full");
  await refused(guest.ask("turn-away", { member: host.id() }), "forbidden");
  must(await host.ask("turn-away", { member: guest.id() }));
  assert.is(await until(() => guest.dismissal), "removed");
  await refused(bo.call(QUEST_ROUTES.join, codeOf(host.quest)), "removed");
});

test("a member's best try stands against a fresh one, and what was theirs alone leaves the guild with them", async () => {
  const guild = await guildOf(ada, bo, cy);
  const { assignment } = must(await ada.call(GUILD_ROUTES.assign, { guild, plan: PLAN }));
  const undertake = async (isParty: boolean) =>
    sit(bo, must(await bo.call(QUEST_ROUTES.undertake, { assignment, isParty, spoken: "en" })).quest);
  const [lost, fresh, shared] = [await undertake(false), await undertake(false), await undertake(true)];
  for (const solo of [lost, fresh]) must(await solo.ask("start"));
  await lost.answer();
  must(await bo.call(QUEST_ROUTES.leave, { quest: lost.quest.id }));
  must(await cy.call(QUEST_ROUTES.join, codeOf(shared.quest)));
  const [{ state, solved }, ...others] = (await guildFor(ada, guild)).assignments[0].progress;
  assert.equal([state, solved, others], ["tried", 1, []]);

  must(await ada.call(GUILD_ROUTES.remove, { guild, member: lost.id() }));
  const { parties } = await guildFor(ada, guild);
  assert.equal(
    parties.map(({ players }) => players.map(({ username }) => username)),
    [["cy3"]],
  );
  assert.equal(
    (await campOf(bo)).quests.map((quest) => quest.guild),
    [null, null],
  );
});

test("a teacher leads a guild whose parties play an assigned quest, with each member's progress in view", async () => {
  const teacher = await school.server.teacher();
  const guild = await guildOf(teacher, ada, bo, cy);
  const { assignment } = must(await teacher.call(GUILD_ROUTES.assign, { guild, plan: PLAN }));
  must(await teacher.call(GUILD_ROUTES.assign, { guild, plan: { ...PLAN, title: "Next week" } }));
  const undertake = async (player: Teacher, isParty: boolean) =>
    sit(player, must(await player.call(QUEST_ROUTES.undertake, { assignment, isParty, spoken: "en" })).quest);
  const [host, solo] = [await undertake(ada, true), await undertake(cy, false)];
  const open = (await guildFor(bo, guild)).parties.find(({ code }) => code);
  const guest = await sit(bo, must(await bo.call(QUEST_ROUTES.join, codeOf(open))).quest);
  for (const starter of [host, solo]) must(await starter.ask("start"));
  for (const member of [host, guest, host, solo]) await member.answer(8);

  const { members, assignments, parties } = await guildFor(teacher, guild);
  const nameOf = (id: string) => members.find((member) => member.id === id).username;
  const { progress } = assignments.find(({ id }) => id === assignment);
  assert.equal(
    progress.map(({ member, state, solved, stars }) => `${nameOf(member)} ${state} ${solved} ${stars}`).sort(),
    ["ada won 3 12", "bo2 won 3 12", "cy3 playing 1 4"],
  );
  assert.equal([assignments.length, parties.length], [2, 2]);
});

test("nobody can read or change another's quest or guild, not even the server's owner", async () => {
  const guild = await guildOf(ada, bo);
  const { assignment } = must(await ada.call(GUILD_ROUTES.assign, { guild, plan: PLAN }));
  const [host] = await gather([ada], {}, { guild, isParty: true });
  const [quest, member, before] = [host.quest.id, host.id(), await guildFor(ada, guild)];
  const leaderCalls = (player: Teacher) => [
    player.call(GUILD_ROUTES.disband, { guild }),
    player.call(GUILD_ROUTES.assign, { guild, plan: PLAN }),
    player.call(GUILD_ROUTES.unassign, { guild, assignment }),
    player.call(GUILD_ROUTES.remove, { guild, member }),
  ];
  for (const outsider of [cy, await school.server.teacher()]) {
    assert.is((await sit(outsider, quest)).dismissal, "not-found");
    await refused(outsider.call(QUEST_ROUTES.join, codeOf(host.quest)), "guild-only");
    const calls = [
      ...leaderCalls(outsider),
      outsider.call(GUILD_ROUTES.read, { guild }),
      outsider.call(QUEST_ROUTES.leave, { quest }),
      outsider.call(QUEST_ROUTES.coach, { quest, answer: quest, code: "", spoken: "en" }),
      outsider.call(QUEST_ROUTES.undertake, { assignment, isParty: false, spoken: "en" }),
      outsider.call(QUEST_ROUTES.create, { guild, plan: PLAN, isParty: false, spoken: "en" }),
    ];
    for (const asked of calls) await refused(asked, "not-found");
  }
  must(await cy.call(GUILD_ROUTES.unassign, { guild: await guildOf(cy), assignment }));
  for (const asked of leaderCalls(bo)) await refused(asked, "forbidden");
  assert.equal([(await sit(bo, quest)).dismissal, (await guildFor(bo, guild)).code], ["not-found", null]);
  assert.equal(await guildFor(ada, guild), before);
});

test("a member whom the leader removes cannot come back by the old code", async () => {
  const guild = await guildOf(ada, bo, cy);
  const old = codeOf(await guildFor(ada, guild));
  must(await cy.call(GUILD_ROUTES.remove, { guild, member: (await campOf(cy)).player.id }));
  must(await ada.call(GUILD_ROUTES.remove, { guild, member: (await campOf(bo)).player.id }));
  await refused(bo.call(QUEST_ROUTES.join, old), "code-wrong");
  assert.is((await guildFor(ada, guild)).members.length, 1);
});

test("guessing codes is slowed, a right guess too, and a classmate is not held up", async () => {
  const [host] = await gather([ada], {}, { isParty: true });
  const guess = () => cy.call(QUEST_ROUTES.join, { code: "AAAAAA" });
  await refused(guess(), "code-wrong");
  await Promise.all(Array.from({ length: 20 }, guess));
  await refused(cy.call(QUEST_ROUTES.join, codeOf(host.quest)), "slow-down");
  must(await bo.call(QUEST_ROUTES.join, { code: ` ${host.quest.code.toLowerCase()}` }));
});

test("the owner's link resets a learner's password and ends their sign-ins, but reaches no teacher", async () => {
  const [owner, colleague] = [await school.server.teacher(), await school.server.teacher("colleague")];
  await refused(owner.call(LEARNER_ROUTES.resetLearner, { username: "colleague" }), "not-found");
  await refused(colleague.call(LEARNER_ROUTES.resetLearner, { username: "bo2" }), "forbidden");
  const [solo] = await gather([bo]);
  const { invitation } = must(await owner.call(LEARNER_ROUTES.resetLearner, { username: "Bo2" }));
  bo = await acceptInvitation(school.server.base, invitation, "bo2");
  assert.is(await until(() => solo.dismissal), "signed-out");
  assert.is(must(await bo.call(ACCOUNT_ROUTES.whoAmI, {})).account.role, "learner");
});

test("a learner deletes their account with their password, and their party plays on", async () => {
  const dee = await signUp(school.server.base, "dee");
  const guild = await guildOf(dee, ada);
  const [, friend] = await begin([dee, ada], {}, { guild });
  await refused(dee.call(LEARNER_ROUTES.deleteAccount, { password: "not the password" }), "wrong-password");
  must(await dee.call(LEARNER_ROUTES.deleteAccount, { password: PASSWORD }));
  await refused(dee.call(QUEST_ROUTES.camp, {}), "signed-out");
  await refused(ada.call(GUILD_ROUTES.read, { guild }), "not-found");
  assert.ok((await friend.answer()).valid);
  assert.not.match(JSON.stringify(friend.quest.players), '"dee"');
});

test("a learner's sign-in ends overnight, old quests go, and so does an account unused for a year", async () => {
  const { base, skip } = school.server;
  const logIn = (username: string) => signInBy(base, ACCOUNT_ROUTES.signIn, { username, password: PASSWORD });
  const guild = await guildOf(ada, await signUp(base, "sleeper"));
  must(await ada.call(GUILD_ROUTES.assign, { guild, plan: PLAN }));
  must(await create(ada));
  skip(12 * 60 * MINUTE);
  await refused(ada.call(QUEST_ROUTES.camp, {}), "signed-out");

  skip(200 * 24 * 60 * MINUTE);
  ada = await logIn("ada");
  await until(async () => (await campOf(ada)).quests.length + (await guildFor(ada, guild)).assignments.length === 0);
  assert.is((await guildFor(ada, guild)).members.length, 2);
  skip(200 * 24 * 60 * MINUTE);
  ada = bo = cy = await logIn("ada");
  await until(async () => (await guildFor(ada, guild)).members.length === 1);
  await logIn("teacher");
});

school.run();
