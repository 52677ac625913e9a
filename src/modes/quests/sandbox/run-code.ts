import sandbox from "site:sandbox";
import type { CodeLanguage } from "../problem";
import type { Job, Order, RunResult } from "./job";
import { supervise } from "./supervise";

/** How long an interpreter's download may take on a slow school network. */
const DOWNLOAD_PATIENCE_MS = 90_000;

const downloads = new Map<CodeLanguage, Promise<ArrayBuffer>>();

async function fetchBytes(address: string): Promise<ArrayBuffer> {
  const reply = await fetch(address, { signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS) });
  if (!reply.ok) throw new Error(`${address} did not download.`);
  return reply.arrayBuffer();
}

/** The page holds the interpreter. The worker's script is fetched beside it, to be in the browser's cache. */
async function download(language: CodeLanguage): Promise<ArrayBuffer> {
  const files = sandbox[language];
  if (!files) throw new Error("The single file has no sandbox.");
  const [wasm] = await Promise.all([files.wasm, files.worker].map(fetchBytes));
  return wasm;
}

function interpreterFor(language: CodeLanguage): Promise<ArrayBuffer> {
  const wasm = downloads.get(language) ?? download(language);
  downloads.set(language, wasm);
  wasm.catch(() => downloads.delete(language));
  return wasm;
}

function runInWorker(order: Order): Promise<RunResult> {
  return supervise(order.job.inputs.length, (onReport, onError) => {
    const worker = new Worker(sandbox[order.job.language]!.worker);
    worker.onmessage = ({ data }) => onReport(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onError();
    };
    worker.postMessage(order);
    return () => worker.terminate();
  });
}

/** Downloads a language's interpreter ahead of its first run, and tells whether it came. */
export function warmSandbox(language: CodeLanguage): Promise<boolean> {
  return interpreterFor(language).then(
    () => true,
    () => false,
  );
}

/** Runs a job in a fresh worker. It never rejects, and a job that ran has one output for each input. */
export async function runCode(job: Job): Promise<RunResult> {
  const result = await interpreterFor(job.language)
    .then((wasm) => runInWorker({ job, wasm }))
    .catch((): RunResult => ({ status: "not-loaded" }));
  // What came may have been a school filter's page, so the next try downloads again.
  if (result.status === "not-loaded") downloads.delete(job.language);
  return result;
}
