import type { Socket } from "socket.io";
import type * as v from "valibot";
import { LIMITS } from "../../net/limits";
import type { Reply } from "../../net/refusals";
import type { Context } from "./context";
import { read, refuse, refusedBy } from "./refuse";
import type { Throttle } from "./throttle";

/** Who sends requests on a socket: a device in a room, or an account in whatever else seats it. */
export interface Sender {
  room: string;
  id: string;
}

/** What a socket can request, by name. Each checks its message, and gives the fields of its reply. */
export type RequestHandlers = Record<string, (sender: Sender, message: unknown) => Promise<object>>;

/** Pairs each of some schemas with its handler, and so makes sure that none is left without one. */
export function requestHandlers<Given, Schemas extends Record<string, v.GenericSchema>>(
  given: Given,
  schemas: Schemas,
  handlers: {
    [Name in keyof Schemas]: (given: Given, sender: Sender, message: v.InferOutput<Schemas[Name]>) => Promise<object>;
  },
): RequestHandlers {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      (sender: Sender, message: unknown) => handlers[name](given, sender, read(schema, message)),
    ]),
  );
}

/** A client waits for each reply, so one with this many unanswered is not one of ours. */
const MOST_WAITING = 50;

/** Answers a socket's requests one at a time, in order. A reply is sent only once its handler, and so its commit, is done. */
export function answerRequests(
  context: Context,
  socket: Socket,
  { sender, requests, throttle }: { sender: Sender; requests: RequestHandlers; throttle: Throttle },
): void {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function answer(name: unknown, message: unknown): Promise<Reply> {
    await throttle(sender.id);
    if (typeof name !== "string" || !Object.hasOwn(requests, name))
      refuse("malformed", { detail: "There is no such request" });
    if (sizeOf(message) > LIMITS.messageBytes) refuse("too-large", { detail: `${LIMITS.messageBytes} bytes at most` });
    return { ok: true, ...(await context.work(async () => requests[name](sender, message))) };
  }

  socket.onAny((name: unknown, ...parts: unknown[]) => {
    const send = parts.find((part) => typeof part === "function");
    if (++waiting > MOST_WAITING) return void socket.conn.close();
    last = last
      .then(() => answer(name, parts[0]))
      .catch(refusedBy)
      .then((reply) => {
        waiting--;
        send?.(reply);
      });
  });
}

function sizeOf(message: unknown): number {
  try {
    return JSON.stringify(message)?.length ?? 0;
  } catch {
    // It is nested too deep to write out.
    return Infinity;
  }
}
