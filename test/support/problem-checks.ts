// What the quick and the long tests both ask of the built-in problems, over more or fewer seeds.
import * as assert from "uvu/assert";
import { fingerprint } from "../../src/games/quests/rules/grading";
import { CODE_LANGUAGES } from "../../src/games/quests/rules/problem";
import { dealCases, gradeOutputs, wordProblem } from "../../src/games/quests/server/problems";
import { referenceSolution } from "./reference-solution";
import type { TemplateProblem } from "../../src/games/quests/server/problems/stored";
import { startInterpreter } from "./interpreters";

const partsOf = (value) =>
  typeof value === "object" ? Object.values(value) : typeof value === "string" ? [...value] : [];

/** Answers that solve nothing, written apart from the dealer's own list. Each is tried on each argument, and on its first part. */
const LAZY: ((value) => unknown)[] = [
  (value) => value,
  (value) => partsOf(value).length,
  (value) => partsOf(value).length - 1,
  ...[0, 1, 2, -1, -2].map((place) => (value) => partsOf(value).at(place)),
  ...[0, -1].map(
    (place) => (value) => typeof value === "object" && !Array.isArray(value) && Object.keys(value).at(place),
  ),
];

/** In a deal of ten new cases, no constant and no lazy answer is valid. */
export function assertFairDeal(problem: TemplateProblem, seed: number) {
  const cases = dealCases(problem, seed);
  const name = `${JSON.stringify(problem)}, seed ${seed}`;
  assert.is(new Set(cases.map(({ input }) => fingerprint(input))).size, 10, name);
  const answers = [
    ...cases.map(
      ({ expected }) =>
        () =>
          expected,
    ),
    ...cases[0].input.flatMap((_, place) =>
      LAZY.flatMap((lazy) => [(input) => lazy(input[place]), (input) => lazy(partsOf(input[place])[0])]),
    ),
  ];
  for (const answer of answers)
    assert.not(
      gradeOutputs(
        cases,
        cases.map(({ input }) => ({ value: answer(input) })),
      ).valid,
      name,
    );
}

/** In the real interpreters, each reference solution gets five stars, and blank, irrelevant, constant or starter code is not valid. */
export async function assertSolved(problems: TemplateProblem[], seed: number) {
  for (const language of CODE_LANGUAGES) {
    const interpreter = await startInterpreter(language);
    for (const problem of problems) {
      const { functionName, examples, starter } = wordProblem(problem, "fr");
      const dealt = dealCases(problem, seed);
      const name = `${language} ${JSON.stringify(problem)}`;
      function grade(code: string, cases = dealt) {
        const failure = interpreter.define(code, functionName);
        return gradeOutputs(
          cases,
          cases.map(({ input }) => (failure ? { failure } : interpreter.call(input))),
        );
      }
      assert.equal(grade(referenceSolution(problem, language), [...examples, ...dealt]).firstFailing, null, name);
      assert.equal(grade(starter[language]).firstFailing.got, { failure: { kind: "no-answer" } }, name);
      const constant = starter[language].replace(/null|None/, JSON.stringify(dealt[0].expected));
      const { valid, passed } = grade(constant);
      assert.ok(passed > 0 && !valid, name);
      for (const code of ["", "smog = 1"]) assert.is(grade(code).passed, 0, name);
    }
  }
}
