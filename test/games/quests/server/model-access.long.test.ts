import { test } from "uvu";
import * as assert from "uvu/assert";
import { GUILD_ROUTES } from "../../../../src/games/quests/protocol/guilds";
import { QUEST_ROUTES } from "../../../../src/games/quests/protocol/quests";
import { must, until, type Teacher } from "../../../support/classroom";
import { closeSeats, gather, mockModel, signUp, startQuestServer } from "../../../support/quests";

const STORY = { opening: "Once.", chapters: ["One.", "Two.", "Three."], victory: "Won.", defeat: "Lost." };
let model: Awaited<ReturnType<typeof mockModel>>;
let questServer: Awaited<ReturnType<typeof startQuestServer>>;
let teacher: Teacher, pupil: Teacher, stranger: Teacher, guild: string;

async function foundGuild(leader: Teacher, member: Teacher) {
  const { guild } = must(await leader.call(GUILD_ROUTES.found, { name: "Sky Sweepers" }));
  const { code } = must(await leader.call(GUILD_ROUTES.read, { guild })).guild;
  must(await member.call(QUEST_ROUTES.join, { code }));
  return guild;
}

test.before(async () => {
  model = await mockModel();
  model.reply = (errand) => (errand === "story" ? JSON.stringify(STORY) : "Good start.");
  questServer = await startQuestServer({ model: model.endpoint });
  [teacher, pupil, stranger] = [
    await questServer.teacher(),
    await signUp(questServer.base, "ada"),
    await signUp(questServer.base, "eve"),
  ];
  guild = await foundGuild(teacher, pupil);
});
test.after.each(closeSeats);
test.after(async () => void (model.close(), await questServer.close()));

/** Answers the seat's problem rightly, and asks for the model's words on that. */
async function adviceFor(player: Teacher, seat: Awaited<ReturnType<typeof gather>>[number]) {
  await seat.answer();
  const asked = { quest: seat.quest.id, answer: seat.quest.answers.at(-1).id, code: player.username, spoken: "en" };
  return must(await player.call(QUEST_ROUTES.coach, asked)).advice;
}

test("a stranger spends nothing of the model, even as the leader of a guild that a teacher has joined", async () => {
  const [solo] = await gather([stranger], {}, { guild: await foundGuild(stranger, teacher) });
  must(await solo.ask("start"));
  assert.equal([await adviceFor(stranger, solo), solo.quest.coached, model.requests], [null, [], []]);
});

test("the model serves a teacher, and in a mixed party only the member of her guild", async () => {
  const [own] = await gather([teacher]);
  await until(() => own.quest.tale === "Once.");

  const [member, guest] = await gather([pupil, stranger]);
  await until(() => guest.quest.tale === "Once.");
  assert.equal(guest.quest.coached, [member.id()]);
  must(await member.ask("start"));
  assert.equal([await adviceFor(pupil, member), await adviceFor(stranger, guest)], ["Good start.", null]);
});

test("a member who is removed is served no more, in the quest that she has begun or in a new one", async () => {
  let release: () => void;
  model.reply = (errand, response) => (errand === "story" ? void (release = () => response.end("{}")) : "");
  const [begun] = await gather([pupil]);
  await until(() => release);
  must(await teacher.call(GUILD_ROUTES.remove, { guild, member: begun.id() }));
  const asked = model.requests.length;
  const [fresh] = await gather([pupil]);
  must(await begun.ask("start"));
  assert.is(await adviceFor(pupil, begun), null);
  release();
  must(await fresh.ask("start"));
  assert.is(await adviceFor(pupil, fresh), null);
  assert.equal(model.requests.slice(asked), []);
});

test.run();
