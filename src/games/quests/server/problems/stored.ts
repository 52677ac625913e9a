import type { Case } from "../../rules/problem";

/** A problem's words in one language. */
export interface Words {
  title: string;
  statement: string;
  hint: string;
}

/** One of the built-in problems. A template's id and the meaning of its variants never change. */
export interface TemplateProblem {
  format: 1;
  template: string;
  /** Which of the template's three tasks it is. */
  variant: number;
  /** Seeds the numbers in its statement, and its examples. */
  edition: number;
}

/** A problem that a model wrote, with the answers that its solution gave in QuickJS. */
export interface WrittenProblem {
  format: 1;
  functionName: string;
  parameters: string[];
  words: Record<string, Words>;
  examples: Case[];
  /** What each deal is drawn from. */
  pool: Case[];
}

/** A problem as the database keeps it. It may hold answers, so it never goes to a browser. */
export type StoredProblem = TemplateProblem | WrittenProblem;
