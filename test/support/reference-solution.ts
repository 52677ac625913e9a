import { taskOf } from "../../src/games/quests/server/problems/catalogue";
import { signatureOf, writeFunction } from "../../src/games/quests/server/problems/source";

/** Code that answers a built-in problem. */
export const referenceSolution = (problem, language: "python" | "javascript"): string =>
  writeFunction(signatureOf(problem), taskOf(problem)[language], language);
