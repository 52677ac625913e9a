import type { CodeLanguage, Failure, Output, Value } from "../problem";

/** Some code, and the calls to make of one of its functions. */
export interface Job {
  language: CodeLanguage;
  code: string;
  functionName: string;
  /** The arguments of each call. */
  inputs: Value[][];
}

/** What came of a job. `not-loaded` is never the learner's doing: none of their code ran. */
export type RunResult = { status: "ran"; outputs: Output[]; printed: string } | { status: "not-loaded" };

/** What one job may use, over all its calls. */
export const LIMITS = { timeMs: 3000, memoryBytes: 64 * 2 ** 20, printedCharacters: 10_000 };

/** What a worker tells of a job, in order: that it is about to run the code, then what is printed and what each call gives. */
export type Report =
  | { type: "started" }
  | { type: "printed"; text: string }
  | { type: "output"; output: Output }
  /** No call after this one can be made. */
  | { type: "stopped"; failure: Failure };

/** What a worker is sent. It is handed its interpreter, so that its policy can forbid every request. */
export interface Order {
  job: Job;
  wasm: ArrayBuffer;
}
