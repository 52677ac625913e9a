// What the server, the screens and the sandbox agree on about a problem. It holds no solution.

/** What a quest's problems practise, in the order that a course would teach them. */
export const TOPICS = ["numbers", "decisions", "text", "lists", "loops", "records"] as const;
/** One of {@link TOPICS}. */
export type Topic = (typeof TOPICS)[number];

export { LEVELS, type Level } from "../../../../content/vocabulary";

/** What a learner can write in. */
export const CODE_LANGUAGES = ["javascript", "python"] as const;
/** One of {@link CODE_LANGUAGES}. */
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** An argument or an answer: what JSON can carry. */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };

/** The arguments of one call, and its right answer. */
export interface Case {
  input: Value[];
  expected: Value;
}

/** A problem as a learner reads it. In `statement` and `hint`, what stands between backticks is code. */
export interface WordedProblem {
  title: string;
  statement: string;
  hint: string;
  /** The same in every language, spoken or coded. */
  functionName: string;
  parameters: string[];
  starter: Record<CodeLanguage, string>;
  examples: Case[];
}

/** The ways in which a call can give no answer. The screens word each one. */
export const FAILURES = [
  /** The code cannot be read. */
  "syntax",
  "indentation",
  "no-colon",
  /** It defines no function of the name that was asked for. */
  "no-function",
  /** Its function does not take the arguments that it is given. */
  "wrong-parameters",
  /** The errors that learners meet most, each of which has advice of its own. */
  "no-module",
  "unknown-name",
  "no-method",
  "mixed-types",
  "bad-value",
  "no-place",
  "no-key",
  "divide-by-zero",
  "no-keyboard",
  /** It threw or raised anything else. */
  "crash",
  /** The function returned nothing: `undefined`, `null` or `None`. */
  "no-answer",
  /** It printed something, and returned nothing. */
  "printed-answer",
  /** It returned what could be made into a list, such as a set or a `range`. */
  "not-a-list",
  /** It returned what no answer can be, such as `NaN`, a function or a huge list. */
  "odd-answer",
  "too-slow",
  "too-much-memory",
  /** Calls went too deep, as when a function calls itself for ever. */
  "too-deep",
  "too-much-printing",
] as const;

/** Why a call gave no answer. */
export interface Failure {
  kind: (typeof FAILURES)[number];
  /** The interpreter's own words, in English, such as `NameError: name 'x' is not defined`. */
  message?: string;
  /** In the learner's code, from 1. */
  line?: number;
}

/** What one call of the learner's function came to. */
export type Output = { value: Value } | { failure: Failure };

/** How some outputs compare with the right answers. */
export interface Verdict {
  /** Whether half of the cases or more passed. */
  valid: boolean;
  passed: number;
  total: number;
  /** From 1 to 5. A valid answer has 3 or more, and only a perfect one has 5. */
  stars: number;
  firstFailing: (Case & { got: Output }) | null;
}

/** The most characters in an answer written as JSON, and in a failure's message. */
export const LONGEST = { answer: 1000, message: 200 };
