import { prepare, type StartInterpreter } from "./interpreter";
import type { CodeRun, Kit, WorkerReply } from "./job";

const nextMessage = <Data>(): Promise<Data> =>
  new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data), { once: true }));

function report(message: WorkerReply): void {
  postMessage(message, { transfer: message.type === "ready" && message.snapshot ? [message.snapshot] : [] });
}

/** Makes this worker start from the kit that it is sent, and then do one job. A failed start is an error of the worker's. */
export function serveOneJob(start: StartInterpreter): void {
  nextMessage<Kit>()
    .then((kit) => Promise.all([prepare(start, kit, report), nextMessage<CodeRun>()]))
    .then(([perform, job]) => perform(job))
    .catch(reportError);
}
