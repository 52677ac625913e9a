import { Worker, type WorkerOptions } from "node:worker_threads";

/** Starts a thread on the text of a `?thread` import. Text has no folder, so it finds its packages from this module's. */
export function startThread(source: string, options: WorkerOptions): Worker {
  const requireFromHere = `require("node:module").createRequire(${JSON.stringify(import.meta.url)})`;
  return new Worker(`((require) => {${source}\n})(${requireFromHere})`, { ...options, eval: true, execArgv: [] });
}
