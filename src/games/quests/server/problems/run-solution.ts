import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { CodeRun, Kit, RunResult } from "../../sandbox/job";
import { supervise } from "../../sandbox/supervise";
import { startThread } from "../../../../classroom/server/thread";
import threadSource from "./check-thread?thread";

const WASM = "@jitl/quickjs-wasmfile-release-sync/wasm";

/** For the thread's own JavaScript. QuickJS's memory is apart from that, and has the same cap as in a browser. */
const THREAD_LIMITS = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 16 };

let queue: Promise<unknown> = Promise.resolve();

async function runInThread(job: CodeRun): Promise<RunResult> {
  const bytes = await readFile(createRequire(import.meta.url).resolve(WASM));
  const workerData: [Kit, CodeRun] = [{ files: { wasm: new Uint8Array(bytes).buffer } }, job];
  return supervise(job.inputs.length, (onReport, onError) => {
    const thread = startThread(threadSource, { workerData, env: {}, resourceLimits: THREAD_LIMITS });
    thread.on("message", onReport).on("error", onError);
    return () => void thread.terminate();
  });
}

/** Runs a model's JavaScript in QuickJS, in a thread that is ended on a deadline. One runs at a time. Never give it a learner's code. */
export function runSolution(job: Omit<CodeRun, "language">): Promise<RunResult> {
  const result = queue
    .then(() => runInThread({ ...job, language: "javascript" }))
    .catch((): RunResult => ({ status: "not-loaded" }));
  queue = result;
  return result;
}
