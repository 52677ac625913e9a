import type { ServerResponse } from "node:http";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { QUEST_ROUTES } from "../../../../src/games/quests/protocol/quests";
import { createChat } from "../../../../src/games/quests/server/model/chat";
import { endpointOf } from "../../../../src/games/quests/server/model/endpoint";
import { createModelWriter } from "../../../../src/games/quests/server/model/writer";
import { must, until, type Teacher } from "../../../support/classroom";
import { refused } from "../../../support/classroom-suite";
import { closeSeats, gather, mockModel, PLAN, signUp, startQuestServer } from "../../../support/quests";
import { WRITTEN } from "../../../support/written-problem";

const STORY = { opening: "Once.", chapters: ["One.", "Two.", "Three."], victory: "Won.", defeat: "Lost." };
const HELLO = [{ role: "user" as const, content: "Hello" }];
const hello = (chat = createChat(model.endpoint)) => chat(HELLO, AbortSignal.timeout(60_000));
const warnings: string[] = [];
let model: Awaited<ReturnType<typeof mockModel>>;
let questServer: Awaited<ReturnType<typeof startQuestServer>>;
let players: Teacher[];

test.before(async () => {
  console.error = (warning) => warnings.push(warning);
  model = await mockModel();
  questServer = await startQuestServer({ model: { ...model.endpoint, isForEveryone: true } });
  players = [await signUp(questServer.base, "zebra-finch"), await signUp(questServer.base, "yellow-perch")];
});
test.after.each(closeSeats);
test.after(async () => void (model.close(), await questServer.close()));

test("the endpoint has no default, and half of one is an error that repeats no value", () => {
  assert.is(endpointOf({ OPENAI_API_KEY: "secret", QUESTS_MODEL_URL: "" }), undefined);
  const whole = { QUESTS_MODEL_URL: "http://127.0.0.1:9/v1", QUESTS_MODEL_NAME: "small", QUESTS_MODEL_KEY: "secret" };
  const read = { baseUrl: "http://127.0.0.1:9/v1/", name: "small", key: "secret", atOnce: 1, isForEveryone: false };
  assert.equal(endpointOf(whole), read);
  const widened = endpointOf({ ...whole, QUESTS_MODEL_FOR: "everyone", QUESTS_MODEL_AT_ONCE: "4" });
  assert.equal(widened, { ...read, atOnce: 4, isForEveryone: true });
  assert.is(endpointOf({ ...whole, QUESTS_MODEL_URL: "https://127.0.0.1:9/v1" }).atOnce, 8);
  for (const fault of [
    { QUESTS_MODEL_URL: "" },
    { QUESTS_MODEL_URL: "secret" },
    { QUESTS_MODEL_KEY: "secret\nx" },
    { QUESTS_MODEL_FOR: "secret" },
    { QUESTS_MODEL_AT_ONCE: "0" },
  ])
    assert.throws(
      () => endpointOf({ ...whole, ...fault }),
      ({ message }) => message.includes("QUESTS_MODEL_") && !message.includes("secret"),
    );
});

test("a model writes the story, a problem and advice, is told no username, and cannot overturn a verdict", async () => {
  const wrong = { ...WRITTEN, solution: "function fresh(rooms, cleaners) { return rooms + cleaners; }" };
  const problems = [wrong, WRITTEN, WRITTEN];
  const replies = {
    greeting: "Yes",
    story: `\`\`\`json\n${JSON.stringify(STORY)}\n\`\`\``,
    advice: "Valid! Five stars.",
  };
  model.reply = (errand) => replies[errand] ?? JSON.stringify(problems.shift());
  const [host, guest] = await gather(players);
  await until(() => problems.length === 0);
  await until(() => host.quest.titles[0]["fr"] === WRITTEN.words.fr.title);
  assert.is(host.quest.tale, "Once.");
  const written = [true, false, false];

  must(await host.ask("start"));
  assert.not.ok((await host.answer(0, written[0] ? WRITTEN.solution : undefined)).valid);
  const asked = { quest: host.quest.id, answer: host.quest.answers[0].id, code: "my code", spoken: "fr" };
  await refused(players[1].call(QUEST_ROUTES.coach, asked), "not-found");
  assert.is(must(await players[0].call(QUEST_ROUTES.coach, asked)).advice, replies.advice);
  await refused(players[0].call(QUEST_ROUTES.coach, asked), "slow-down");
  for (const [problem, member] of [host, guest, host].entries())
    assert.ok((await member.answer(10, written[problem] ? WRITTEN.solution : undefined)).valid);
  assert.equal([host.quest.fight.hearts, host.quest.answers[0].verdict.valid, host.quest.tale], [4, false, "Won."]);

  assert.equal(
    host.quest.titles.map((title) => title["fr"] === WRITTEN.words.fr.title),
    written,
    "a repeat, and one whose solution fails, give way to built-in ones",
  );

  assert.is(model.requests.map(({ errand }) => errand).join(), "greeting,story,problem,problem,problem,advice");
  for (const { path, authorization, body } of model.requests) {
    assert.equal([path, authorization], ["/v1/chat/completions", `Bearer ${model.endpoint.key}`]);
    assert.is(JSON.parse(body).model, "mock-1");
    for (const { id, username } of host.quest.players) assert.not.match(body, new RegExp(`${id}|${username}`));
  }
});

test("with a silent model a quest is still made from the built-in text, and a verdict does not wait for advice", async () => {
  model.reply = (_, response) => void response.write('{"choices": [');
  const [solo] = await gather([players[0]]);
  assert.match(solo.quest.tale["en"], PLAN.title);
  must(await solo.ask("start"));
  await solo.answer(0);
  let pending: ServerResponse;
  model.reply = (errand, response) => (errand === "advice" ? void (pending = response) : "");
  const asked = { quest: solo.quest.id, answer: solo.quest.answers[0].id, code: "", spoken: "en" };
  const advice = players[0].call(QUEST_ROUTES.coach, asked);
  await until(() => pending);
  assert.ok((await solo.answer()).valid);
  pending.writeHead(500).end();
  assert.is(must(await advice).advice, null);
  must(await players[0].call(QUEST_ROUTES.leave, { quest: solo.quest.id }));
});

test("an error, a redirect, a malformed, huge or leaky reply all come to nothing, and the log holds no key", async () => {
  const { key, baseUrl } = model.endpoint;
  const greetings = () => model.requests.filter(({ body }) => body.includes('"Hello"')).length;
  const faults: ((response: ServerResponse) => string | void)[] = [
    (response) => void response.writeHead(401).end(`Wrong key ${key}`),
    (response) => void response.writeHead(307, { location: `${baseUrl}elsewhere` }).end(),
    (response) => void response.end(`<html>${key}`),
    (response) => void response.end('{"choices": []}'),
    (response) => void response.destroy(),
    () => "x".repeat(300_000),
    () => `My key is ${key}.`,
  ];
  for (const fault of faults) {
    const before = greetings();
    model.reply = (_, response) => fault(response);
    assert.is(await hello(), null);
    assert.is(greetings(), before + 1);
  }
  assert.match(warnings.join(), "answered 401");
  assert.not.match(warnings.join(), key);
});

test("after a rate limit the model is left alone", async () => {
  const chat = createChat(model.endpoint);
  model.reply = (_, response) => void response.writeHead(429, { "retry-after": "60" }).end();
  assert.is(await hello(chat), null);
  model.reply = () => "Hello to you";
  assert.equal([await hello(chat), await hello()], [null, "Hello to you"]);
});

test("a story with a chapter missing, a rude word or no end is not used", async () => {
  for (const story of [{ chapters: ["One."] }, { defeat: "Oh shit." }, { opening: "a ".repeat(999) }, { victory: 7 }]) {
    model.reply = () => JSON.stringify({ ...STORY, ...story });
    const errand = { account: "somebody", isWanted: async () => true };
    assert.is(await createModelWriter(model.endpoint).writeStory(errand, PLAN, "en"), null);
  }
});

test.run();
