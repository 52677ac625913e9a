import { test } from "uvu";
import * as assert from "uvu/assert";
import { QUEST_ROUTES } from "../../../../src/games/quests/protocol/quests";
import { createChat } from "../../../../src/games/quests/server/model/chat";
import { createQueue } from "../../../../src/games/quests/server/model/queue";
import { readWrittenProblem } from "../../../../src/games/quests/server/problems";
import { must, until, type Teacher } from "../../../support/classroom";
import { mockLocalModel } from "../../../support/local-model";
import { closeSeats, gather, PLAN, startQuestServer } from "../../../support/quests";
import { WRITTEN } from "../../../support/written-problem";

const LONGER_THAN_FEEDBACK_MS = 6000;
const STORY = { opening: "Once.", chapters: ["One.", "Two.", "Three."], victory: "Won.", defeat: "Lost." };
const ADVICE = [{ role: "user" as const, content: "The verdict is final." }];
let model: Awaited<ReturnType<typeof mockLocalModel>>;
let questServer: Awaited<ReturnType<typeof startQuestServer>>;
let teacher: Teacher;

test.before(async () => {
  console.error = () => {};
  model = await mockLocalModel(LONGER_THAN_FEEDBACK_MS);
  questServer = await startQuestServer({ model: model.endpoint });
  teacher = await questServer.teacher();
});
test.after.each(closeSeats);
test.after(async () => void (model.close(), await questServer.close()));

type Seat = Awaited<ReturnType<typeof gather>>[number];

/** Misses once, and asks what the model thinks of that. */
async function adviceFor(seat: Seat) {
  await seat.answer(0);
  const asked = { quest: seat.quest.id, answer: seat.quest.answers.at(-1).id, code: "", spoken: "en" };
  return must(await teacher.call(QUEST_ROUTES.coach, asked)).advice;
}

async function finish(errand: string, reply: object) {
  await until(() => model.working?.errand === errand);
  model.working.finish(JSON.stringify(reply));
}

const writtenIn = ({ quest }: Seat) => quest.titles.map((title) => title["en"] === WRITTEN.words.en.title);
const leave = async ({ quest }: Seat) => must(await teacher.call(QUEST_ROUTES.leave, { quest: quest.id }));

test("nobody waits for a slow model, feedback gets past its long requests, and what comes late is used where nobody has read", async () => {
  const [solo] = await gather([teacher]);
  assert.match(solo.quest.tale["en"], PLAN.title);
  must(await solo.ask("start"));
  const [chapter, [title]] = [solo.quest.tale, solo.quest.titles];
  await adviceFor(solo);

  await until(() => model.working?.errand === "story");
  assert.is(model.abandonedLoads, 0, "neither feedback nor its five seconds end the loading");
  assert.is(await adviceFor(solo), "Good start.");
  await finish("story", STORY);
  await finish("problem", WRITTEN);
  await until(() => writtenIn(solo).includes(true));
  assert.equal([solo.quest.tale, solo.quest.titles[0], writtenIn(solo)], [chapter, title, [false, true, false]]);

  assert.ok((await solo.answer()).valid);
  assert.is(solo.quest.tale, "Two.");
  assert.ok((await solo.answer(10, WRITTEN.solution)).valid);
  assert.ok((await solo.answer()).valid);
  assert.is(solo.quest.tale, "Won.");
});

test("a problem that missed its quest goes into the next, whose built-in chapter names it", async () => {
  await finish("problem", WRITTEN);
  // Solutions are checked one at a time, so once two more have been, the model's has.
  await until(() => model.working === null);
  await readWrittenProblem(JSON.stringify(WRITTEN));
  await readWrittenProblem(JSON.stringify(WRITTEN));
  const asked = model.requests.length;
  const [next] = await gather([teacher]);
  await until(() => model.working?.errand === "story");
  assert.is(model.requests.length, asked + 1, "nothing more is written for a quest that is over");
  await finish("story", {});
  await until(() => writtenIn(next)[0]);
  must(await next.ask("start"));
  assert.match(next.quest.tale["en"], WRITTEN.words.en.title);
  await leave(next);
});

test("a clean stop hangs up on a story and on feedback, and waits for neither", async () => {
  model.quick = { problem: "" };
  model.working?.finish("");
  const [solo] = await gather([teacher]);
  must(await solo.ask("start"));
  await until(() => model.working?.errand === "story");
  const advice = adviceFor(solo).catch(() => null);
  await until(() => model.working?.errand === "advice");
  const warnings: string[] = [];
  console.error = (warning) => warnings.push(warning);
  const { finish: answerLate } = model.working;
  const stopped = questServer.close();
  setTimeout(answerLate, 4000, "Too late.").unref();
  await stopped;
  assert.equal([await advice, warnings], [null, []]);
  await until(() => model.working === null);
});

test("feedback alone gets a cold model loaded", async () => {
  const cold = await mockLocalModel(LONGER_THAN_FEEDBACK_MS);
  const queue = createQueue(createChat(cold.endpoint), 1);
  try {
    assert.is(await queue.urgent(ADVICE), null);
    await until(() => cold.isLoaded);
    assert.is(await queue.urgent(ADVICE), "Good start.");
  } finally {
    cold.close();
  }
});

test("a model that is too slow for any feedback still gets its long requests done", async () => {
  const slow = await mockLocalModel(0);
  slow.quick = { greeting: "Yes" };
  const queue = createQueue(createChat(slow.endpoint), 1);
  try {
    const story = queue.patient([{ role: "user", content: "Write the storyline." }], async () => true);
    await until(() => slow.working?.errand === "story");
    assert.equal(await Promise.all([queue.urgent(ADVICE), queue.urgent(ADVICE)]), [null, null]);
    await until(() => slow.working?.errand === "story");
    const advice = queue.urgent(ADVICE);
    await until(() => slow.requests.at(-1).errand === "advice");
    assert.is(slow.working?.errand, "story");
    slow.working.finish("Once.");
    assert.is(await story, "Once.");
    queue.close();
    assert.is(await advice, null);
  } finally {
    slow.close();
  }
});

test.run();
