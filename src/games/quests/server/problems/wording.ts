import { BASE_LANGUAGE } from "../../../../../content/text";
import type { WordedProblem } from "../../rules/problem";
import { builtInGame, say } from "../../../../classroom/server/words";
import { taskOf } from "./catalogue";
import { examplesOf } from "./deal";
import { signatureOf, writeFunction } from "./source";
import type { StoredProblem, Words } from "./stored";

/** `{first|second|third}` in a template's words: one choice for each variant. */
const CHOICES = /\{([^{}]*\|[^{}]*)\}/g;

/** A problem's title, statement and hint in a language, or in English if it lacks that one. */
export function wordsOf(problem: StoredProblem, language: string): Words {
  if ("pool" in problem) return problem.words[language] ?? problem.words[BASE_LANGUAGE];
  const { values } = taskOf(problem);
  const word = (part: keyof Words): string =>
    say(builtInGame().content, language, `problem.${problem.template}.${part}`, values).replace(
      CHOICES,
      (_, choices: string) => choices.split("|")[problem.variant],
    );
  return { title: word("title"), statement: word("statement"), hint: word("hint") };
}

/** All that a learner is shown of a problem. It is safe to send to a browser. */
export function wordProblem(problem: StoredProblem, language: string): WordedProblem {
  const signature = signatureOf(problem);
  const note = say(builtInGame().content, language, "problem.starter");
  const starter = {
    javascript: writeFunction(signature, `// ${note}\nreturn null;`, "javascript"),
    python: writeFunction(signature, `# ${note}\nreturn None`, "python"),
  };
  return { ...wordsOf(problem, language), ...signature, starter, examples: examplesOf(problem) };
}
