import { signal, type ReadonlySignal } from "@preact/signals";
import sandbox from "site:sandbox";
import type { CodeLanguage } from "../rules/problem";
import { downloadKit } from "./download";
import type { CodeRun, Kit, WorkerReply, RunResult } from "./job";
import { supervise } from "./supervise";

/** How long a slow device may take to start an interpreter. */
const START_PATIENCE_MS = 120_000;

/** How near a language is to running code. */
export type Readiness = { stage: "downloading"; share: number } | { stage: "cold" | "starting" | "ready" | "failed" };

/** Runs one language's jobs, each in a worker of its own that was started beforehand. */
export interface Runner {
  readiness: ReadonlySignal<Readiness>;
  /** Downloads and starts the interpreter if need be, and tells whether it is ready. From now on a spare is kept. */
  warm(): Promise<boolean>;
  /** It never rejects, and a job that ran has one output for each input. */
  run(job: CodeRun): Promise<RunResult>;
  /** Ends the spare worker, and keeps none until the next `warm`. */
  rest(): void;
}

function startWorker(language: CodeLanguage, kit: Kit): Promise<Worker> {
  return new Promise((resolve, reject) => {
    // Pyodide refuses a classic worker.
    const worker = new Worker(sandbox[language]!.worker, { type: "module" });
    const timer = setTimeout(giveUp, START_PATIENCE_MS);
    function giveUp(event?: Event): void {
      event?.preventDefault();
      clearTimeout(timer);
      worker.terminate();
      reject(new Error("The interpreter did not start."));
    }
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      clearTimeout(timer);
      if (data.type === "ready") kit.snapshot ??= data.snapshot;
      resolve(worker);
    };
    worker.postMessage(kit);
  });
}

function runIn(worker: Worker, job: CodeRun): Promise<RunResult> {
  return supervise(job.inputs.length, (onReport, onError) => {
    worker.onmessage = ({ data }) => onReport(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onError();
    };
    worker.postMessage(job);
    return () => worker.terminate();
  });
}

/** See {@link Runner}. */
export function createRunner(language: CodeLanguage): Runner {
  const readiness = signal<Readiness>({ stage: "cold" });
  let download: Promise<Kit> | undefined;
  let spare: Promise<Worker | null> | undefined;
  let isWanted = false;

  async function start(): Promise<Worker> {
    if (!download) readiness.value = { stage: "downloading", share: 0 };
    const kit = await (download ??= downloadKit(language, (share) => {
      if (readiness.value.stage === "downloading") readiness.value = { stage: "downloading", share };
    }));
    if (readiness.value.stage === "downloading") readiness.value = { stage: "starting" };
    const worker = await startWorker(language, kit);
    readiness.value = { stage: "ready" };
    return worker;
  }

  function keepSpare(): Promise<Worker | null> {
    return (spare ??= start().catch(() => {
      // What came may have been a school filter's page, so the next try downloads again.
      download = spare = undefined;
      readiness.value = { stage: "failed" };
      return null;
    }));
  }

  function takeSpare(): Promise<Worker | null> {
    const taken = keepSpare();
    spare = undefined;
    return taken;
  }

  return {
    readiness,
    async warm() {
      isWanted = true;
      return (await keepSpare()) !== null;
    },
    async run(job) {
      const worker = await takeSpare();
      if (!worker) return { status: "not-loaded" };
      const result = await runIn(worker, job);
      // Only now, so that the start takes no processor time from the code.
      if (isWanted) void keepSpare();
      return result;
    },
    rest() {
      isWanted = false;
      if (spare) void takeSpare().then((worker) => worker?.terminate());
    },
  };
}
