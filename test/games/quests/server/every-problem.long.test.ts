import { test } from "uvu";
import * as assert from "uvu/assert";
import { spareDeal } from "../../../../src/games/quests/server/problems/deal";
import { referenceSolution } from "../../../support/reference-solution";
import { wordsOf } from "../../../../src/games/quests/server/problems/wording";
import { assertFairDeal, assertSolved } from "../../../support/problem-checks";
import { EVERY_PROBLEM } from "../../../support/quest-solutions";

test("every edition has a spare deal, so that no seed is left without a fair one", () => {
  assert.equal(
    EVERY_PROBLEM.filter((problem) => !spareDeal(problem)),
    [],
  );
});

test("no constant or lazy answer is valid for any edition, over 72 seeds a template", () => {
  EVERY_PROBLEM.forEach((problem, index) => [0, 1].forEach((round) => assertFairDeal(problem, index * 2 + round)));
});

test("every different reference solution of any edition passes in QuickJS and Pyodide", () => {
  const bySolution = new Map(EVERY_PROBLEM.map((problem) => [referenceSolution(problem, "python"), problem]));
  return assertSolved([...bySolution.values()], 2);
});

test("two problems that read alike have one solution, so a statement tells all", () => {
  for (const language of ["en", "fr", "es"]) {
    const solutions = new Map<string, string>();
    for (const problem of EVERY_PROBLEM) {
      const [{ statement }, solution] = [wordsOf(problem, language), referenceSolution(problem, "python")];
      assert.is(solutions.get(statement) ?? solution, solution, statement);
      solutions.set(statement, solution);
    }
  }
});

test.run();
