import type { CodeLanguage, Failure, Output, Value } from "../rules/problem";

/** Some code, and the calls to make of one of its functions. */
export interface CodeRun {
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

/** What a worker tells, in order: that it can take a job, that it is about to run the code, and what comes of that. */
export type WorkerReply =
  | { type: "ready"; snapshot?: ArrayBuffer }
  | { type: "started" }
  | { type: "printed"; text: string }
  | { type: "output"; output: Output }
  /** No call after this one can be made. */
  | { type: "stopped"; failure: Failure };

/** What a worker is sent before its job. It is handed its interpreter, so that its policy can forbid every request. */
export interface Kit {
  /** The interpreter's `wasm`, and whatever else scripts/build/sandbox.mjs lists for it. */
  files: Record<string, ArrayBuffer>;
  /** The memory of an earlier interpreter that had started and run no job, which saves most of a start's time. */
  snapshot?: ArrayBuffer;
}
