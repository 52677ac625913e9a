import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createBundles } from "../../../../content/bundles";
import { LEVELS, TOPICS } from "../../../../src/games/quests/rules/problem";
import { dealCases, pickProblems, wordProblem } from "../../../../src/games/quests/server/problems";
import { SHELVES } from "../../../../src/games/quests/server/problems/catalogue";
import { takeFairly } from "../../../../src/games/quests/server/problems/deal";
import { referenceSolution } from "../../../support/reference-solution";
import { wordsOf } from "../../../../src/games/quests/server/problems/wording";
import { assertFairDeal, assertSolved } from "../../../support/problem-checks";
import { EVERY_PROBLEM, solutionFor, TEMPLATE_IDS } from "../../../support/quest-solutions";

const SPOKEN = ["en", "fr", "es"];
const ONE_OF_EACH = EVERY_PROBLEM.filter(({ edition }) => edition === 0);
const KINDS = TOPICS.flatMap((topic) => LEVELS.map((level) => ({ topic, level })));

test("there are three templates for each of six topics and three levels", () => {
  for (const { topic, level } of KINDS) assert.is(Object.keys(SHELVES[topic][level]).length, 3);
  assert.is(new Set(TEMPLATE_IDS).size, 54);
});

test("a quest has as many problems as it asks for, each reading differently, and none easier than the last", () => {
  for (const kind of KINDS) {
    const ids = Object.keys(SHELVES[kind.topic][kind.level]);
    for (let count = 3; count <= 8; count++) {
      const problems = pickProblems({ ...kind, count, seed: count });
      assert.equal(pickProblems({ ...kind, count, seed: count }), problems);
      assert.equal([...new Set(problems.map(({ template }) => template))], ids);
      const ranks = problems.map(({ template, variant }) => ids.indexOf(template) * 3 + variant);
      assert.equal(ranks, ranks.toSorted());
      for (const language of SPOKEN)
        for (const part of ["title", "statement"])
          assert.is(new Set(problems.map((problem) => wordsOf(problem, language)[part])).size, count);
    }
    assert.not.equal(pickProblems({ ...kind, count: 5, seed: 1 }), pickProblems({ ...kind, count: 5, seed: 2 }));
  }
});

test("every task is worded whole in every language, and its statement names each parameter", () => {
  for (const problem of ONE_OF_EACH) {
    for (const language of SPOKEN) {
      const { title, statement, hint, parameters } = wordProblem(problem, language);
      const name = `${language} ${problem.template} ${problem.variant}`;
      assert.not.match([title, statement, hint].join().replace("`||`", ""), /[{|}]|undefined|problem\./, name);
      for (const text of [statement, hint]) assert.is(text.split("`").length % 2, 1, name);
      for (const parameter of parameters) assert.ok(statement.includes(`\`${parameter}\``), `${name} ${parameter}`);
    }
  }
});

test("a translation has the numbers and the quoted answers of its English", () => {
  const factsIn = (text: string) => [...new Set(text.match(/`"[^`]*"`|\d+/g))].sort();
  for (const problem of ONE_OF_EACH)
    for (const language of ["fr", "es"])
      assert.equal(
        factsIn(wordsOf(problem, language).statement),
        factsIn(wordsOf(problem, "en").statement),
        `${language} ${problem.template}`,
      );
});

test("every task's reference solution passes in QuickJS and Pyodide, and no empty answer does", () =>
  assertSolved(ONE_OF_EACH, 1));

test("no constant or lazy answer is valid for any task", () => {
  for (const problem of ONE_OF_EACH) for (const seed of [1, 2, 3]) assertFairDeal(problem, seed);
});

test("a deal is fixed by its seed, new with another, and holds no example", () => {
  for (const problem of ONE_OF_EACH) {
    const [first, again, other] = [1, 1, 2].map((seed) => JSON.stringify(dealCases(problem, seed)));
    assert.ok(first === again && first !== other, problem.template);
    for (const example of wordProblem(problem, "en").examples) assert.not(first.includes(JSON.stringify(example)));
  }
});

test("cases with only two answers, or that echo a part of their input, cannot be dealt", () => {
  const deal = (caseOf) =>
    takeFairly(
      Array.from({ length: 99 }, (_, n) => caseOf(n)),
      [],
    );
  assert.is(
    deal((n) => ({ input: [n], expected: n % 2 === 0 })),
    null,
  );
  assert.is(
    deal((n) => ({ input: [[{ city: `${n}` }]], expected: `${n}` })),
    null,
  );
  assert.is(deal((n) => ({ input: [n], expected: n + 100 })).length, 10);
});

test("a deal whose order leads nowhere falls back on one that is fair", () => {
  // Only the first ten can be dealt together: the last blocks both a constant and an echo.
  const answers = [
    [1, 7],
    [2, 7],
    [3, 7],
    [4, 7],
    [20, 20],
    [21, 21],
    [22, 22],
    [23, 23],
    [5, 8],
    [6, 9],
    [7, 7],
  ];
  const pool = answers.map(([argument, expected]) => ({ input: [argument], expected }));
  const problem = { format: 1, functionName: "f", parameters: ["n"], words: {}, examples: [], pool } as const;
  for (let seed = 0; seed < 20; seed++) assert.equal(new Set(dealCases(problem, seed)), new Set(pool.slice(0, 10)));
});

test("problems that the first release stored still open as the same tasks", () => {
  const stored = JSON.parse(readFileSync("test/fixtures/quest-problems-1.json", "utf8"));
  for (const [template, signatures] of Object.entries<string>(stored)) {
    const opened = [0, 1, 2].map((variant) => wordProblem({ format: 1, template, variant, edition: 11 }, "en"));
    assert.is(opened.map(({ functionName, parameters }) => `${functionName}(${parameters})`).join(" "), signatures);
  }
});

test("a statement on a page is enough to find its solution", () => {
  for (const problem of EVERY_PROBLEM.filter((_, index) => index % 211 === 0)) {
    const page = `Round 1\n${wordsOf(problem, "es").statement.replaceAll("`", "")}\nRun`;
    assert.is(solutionFor(page, "python"), referenceSolution(problem, "python"));
  }
});

test("no bundle of the site holds a problem's words", () => {
  const bundles = JSON.stringify(createBundles());
  assert.ok(bundles.includes('"hud.roll"'));
  for (const id of TEMPLATE_IDS) assert.not(bundles.includes(`problem.${id}.`));
});

test.run();
