// The whole of the worker thread in which a model's solution runs. The build turns it into text: see `run-solution.ts`.
import { parentPort, workerData } from "node:worker_threads";
import { prepare } from "../../sandbox/interpreter";
import { startJavaScript } from "../../sandbox/javascript";

const [kit, job] = workerData;
void prepare(startJavaScript, kit, (report) => parentPort?.postMessage(report)).then((perform) => perform(job));
