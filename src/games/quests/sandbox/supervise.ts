import type { Failure, Output } from "../rules/problem";
import { LIMITS, type WorkerReply, type RunResult } from "./job";

/** How long a worker may take to come and to start its interpreter. None of it counts against the code. */
const PATIENCE_MS = 30_000;

/** Starts a worker that has been sent a job, and gives the function that ends it. */
export type Launch = (onReport: (report: WorkerReply) => void, onError: () => void) => () => void;

/** Gathers a worker's outputs for some calls, and ends it when they are made, when it stops or when its time is up. */
export function supervise(calls: number, launch: Launch): Promise<RunResult> {
  return new Promise((resolve) => {
    const outputs: Output[] = [];
    let [printed, hasStarted, hasEnded] = ["", false, false];

    /** Calls that were made keep their outputs, and the rest share the failure. */
    function end(failure: Failure = { kind: "crash" }): void {
      if (hasEnded) return;
      hasEnded = true;
      clearTimeout(timer);
      terminate();
      const all = Array.from({ length: calls }, (_, index) => outputs[index] ?? { failure });
      resolve(hasStarted ? { status: "ran", outputs: all, printed } : { status: "not-loaded" });
    }

    function onReport(report: WorkerReply): void {
      if (hasEnded) return;
      if (report.type === "started") {
        hasStarted = true;
        clearTimeout(timer);
        timer = setTimeout(() => end({ kind: "too-slow" }), LIMITS.timeMs);
      }
      if (report.type === "printed") printed += report.text;
      if (report.type === "output") outputs.push(report.output);
      if (report.type === "stopped") end(report.failure);
      if (outputs.length === calls) end();
    }

    const terminate = launch(onReport, () => end());
    let timer = setTimeout(() => end(), PATIENCE_MS);
  });
}
