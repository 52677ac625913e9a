// Python that answers each built-in task as a pupil might, and not as the reference solution does.
import { readFileSync } from "node:fs";
import { taskOf } from "../../src/games/quests/server/problems/catalogue";
import { signatureOf, writeFunction } from "../../src/games/quests/server/problems/source";
import type { TemplateProblem } from "../../src/games/quests/server/problems/stored";

const [, ...sections] = readFileSync("test/fixtures/pupil-solutions.txt", "utf8").split(/^## (.+)\r?\n/m);

/** The whole function that answers a problem. */
export function pupilSolution(problem: TemplateProblem): string {
  const heading = sections.indexOf(`${problem.template} ${problem.variant}`);
  if (heading < 0) throw new Error(`pupil-solutions.txt has nothing for ${problem.template} ${problem.variant}.`);
  const body = sections[heading + 1].trim().replace(/\$(\w+)/g, (_, name) => `${taskOf(problem).values[name]}`);
  return writeFunction(signatureOf(problem), body, "python");
}
