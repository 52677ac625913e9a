import { perform, type StartInterpreter } from "./interpreter";
import type { Order } from "./job";

/** Makes this worker do the one job that it is sent. An interpreter that cannot start is an error of the worker's. */
export function serveOneJob(start: StartInterpreter): void {
  const onOrder = ({ data }: MessageEvent<Order>): void =>
    void perform(start, data, (report) => postMessage(report)).catch(reportError);
  addEventListener("message", onOrder, { once: true });
}
