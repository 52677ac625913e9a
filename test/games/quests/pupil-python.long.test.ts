import { test } from "uvu";
import * as assert from "uvu/assert";
import { dealCases, gradeOutputs, wordProblem } from "../../../src/games/quests/server/problems";
import { startInterpreter } from "../../support/interpreters";
import { pupilSolution } from "../../support/pupil-solutions";
import { EVERY_PROBLEM } from "../../support/quest-solutions";

test("three pupil-style Python solutions to each template get five stars", async () => {
  const python = await startInterpreter("python");
  const problems = EVERY_PROBLEM.filter(({ edition }) => edition === 0);
  const failed = problems.flatMap((problem) => {
    const { functionName, examples } = wordProblem(problem, "en");
    const cases = [...examples, ...dealCases(problem, 1)];
    const failure = python.define(pupilSolution(problem), functionName);
    const outputs = cases.map(({ input }) => (failure ? { failure } : python.call(input)));
    const { firstFailing } = gradeOutputs(cases, outputs);
    return firstFailing ? [{ problem, firstFailing }] : [];
  });
  assert.equal([problems.length, failed], [162, []]);
});

test.run();
