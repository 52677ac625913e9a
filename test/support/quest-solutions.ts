// Finds the reference solution of a built-in problem from what a page shows of it.
import type { CodeLanguage } from "../../src/games/quests/rules/problem";
import { SHELVES } from "../../src/games/quests/server/problems/catalogue";
import { referenceSolution } from "./reference-solution";
import type { TemplateProblem } from "../../src/games/quests/server/problems/stored";
import { EDITIONS, VARIANTS } from "../../src/games/quests/server/problems/template";
import { wordsOf } from "../../src/games/quests/server/problems/wording";

const upTo = (count: number) => [...Array(count).keys()];

/** The id of every template. */
export const TEMPLATE_IDS = Object.values(SHELVES).flatMap((shelf) => Object.values(shelf).flatMap(Object.keys));

/** Every problem that a quest can hold. */
export const EVERY_PROBLEM: TemplateProblem[] = TEMPLATE_IDS.flatMap((template) =>
  upTo(VARIANTS).flatMap((variant) => upTo(EDITIONS).map((edition) => ({ format: 1, template, variant, edition }))),
);

const bare = (text: string) => text.replace(/[`\s]/g, "");

/** The code that answers the problem whose statement, in any language, stands somewhere in a text. */
export function solutionFor(text: string, language: CodeLanguage): string {
  const shown = bare(text);
  for (const spoken of ["en", "fr", "es"]) {
    const problem = EVERY_PROBLEM.find((candidate) => shown.includes(bare(wordsOf(candidate, spoken).statement)));
    if (problem) return referenceSolution(problem, language);
  }
  throw new Error(`No problem's statement is in: ${text}`);
}
