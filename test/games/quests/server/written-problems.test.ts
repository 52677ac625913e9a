import { test } from "uvu";
import * as assert from "uvu/assert";
import { problemPrompt } from "../../../../src/games/quests/server/model/problem-prompt";
import { dealCases, gradeOutputs, readWrittenProblem, wordProblem } from "../../../../src/games/quests/server/problems";
import { runSolution } from "../../../../src/games/quests/server/problems/run-solution";
import { WRITTEN } from "../../../support/written-problem";

const read = (changes: object = {}) => readWrittenProblem(JSON.stringify({ ...WRITTEN, ...changes }));
const solving = (body: string) => ({ solution: `let calls = 0; function fresh(rooms, cleaners) { ${body} }` });
const saying = (statement: string) => ({ words: { ...WRITTEN.words, en: { ...WRITTEN.words.en, statement } } });

async function assertDropped(reasons: Record<string, object>) {
  for (const [reason, changes] of Object.entries(reasons)) assert.is(await read(changes), null, reason);
}

test("a good reply, even in a fence, is worded, dealt and graded like any problem once stored", async () => {
  const kept = await readWrittenProblem(`Here it is:\n\`\`\`json\n${JSON.stringify(WRITTEN)}\n\`\`\``);
  const problem = JSON.parse(JSON.stringify(kept));
  const worded = wordProblem(problem, "fr");
  assert.equal([worded.title, worded.examples], ["Pièces aérées", WRITTEN.examples]);
  assert.match(worded.starter.python, "def fresh(rooms, cleaners):");
  assert.is(wordProblem(problem, "de").title, "Fresh rooms");
  assert.not.equal(dealCases(problem, 1), dealCases(problem, 2));
  for (let seed = 0; seed < 200; seed++) {
    const cases = dealCases(problem, seed);
    const grade = (answer) =>
      gradeOutputs(
        cases,
        cases.map(({ input }) => ({ value: answer(...input) })),
      );
    assert.is(grade((rooms, cleaners) => rooms * cleaners).stars, 5);
    assert.not(grade((rooms) => rooms).valid);
  }
});

test("a reply of the wrong shape is dropped", async () => {
  for (const reply of ["", "Sorry.", "{}", "{", "[".repeat(30_000), `${JSON.stringify(WRITTEN)}${" ".repeat(50_000)}`])
    assert.is(await readWrittenProblem(reply), null);
  await assertDropped({
    "a name that is code": { functionName: "fresh;1" },
    "a keyword of Python": { parameters: ["rooms", "lambda"] },
    "a name twice": { parameters: ["rooms", "rooms"] },
    "too few arguments": { inputs: [[1], ...WRITTEN.inputs] },
    "no French": { words: { en: WRITTEN.words.en, es: WRITTEN.words.es } },
    "no examples": { examples: [] },
    "a link": saying("See https://example.org"),
    "a letter that Postgres refuses": saying("Smog\u0000"),
  });
});

test("a solution that fails an example, fails on an input or changes its mind is dropped", () =>
  assertDropped({
    wrong: solving("return rooms + cleaners"),
    unreadable: { solution: "function (" },
    "throws on one input": solving("if (rooms === 20) throw 1; return rooms * cleaners"),
    "counts its calls": solving("return rooms * cleaners + (rooms > 9 ? calls++ : 0)"),
  }));

test("a problem that a shortcut would pass is dropped, though its solution is right", () =>
  assertDropped({
    "two answers": { ...solving("return rooms % 4 ? 6 : 8") },
    "an echo": { inputs: WRITTEN.inputs.map(([rooms]) => [rooms, 1]) },
    "too few inputs": { inputs: WRITTEN.inputs.slice(0, 9) },
  }));

test("a solution reaches nothing of the server, and a hog or an endless one is ended while the server goes on", async () => {
  const run = async (code: string) => (await runSolution({ code, functionName: "f", inputs: [[]] }))["outputs"][0];
  assert.equal(await run("const f = () => [typeof process, typeof require, typeof fetch]"), {
    value: Array(3).fill("undefined"),
  });
  assert.is((await run("const f = () => new ArrayBuffer(7e7).byteLength")).failure.kind, "too-much-memory");
  let beats = 0;
  const heart = setInterval(() => beats++, 50);
  assert.is((await run("for (;;);")).failure.kind, "too-slow");
  clearInterval(heart);
  assert.ok(beats > 1);
});

test("the prompt names the topic, the level and every field that is read, and changes with the seed", () => {
  const [rules, request] = problemPrompt({ topic: "loops", level: "easy", seed: 1 });
  for (const field of Object.keys(WRITTEN)) assert.match(rules.content, `"${field}"`);
  assert.match(request.content, /while loops.*easy/);
  assert.not.equal(problemPrompt({ topic: "loops", level: "easy", seed: 2 })[1], request);
});

test.run();
