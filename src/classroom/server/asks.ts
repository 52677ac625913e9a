import type { Socket } from "socket.io";
import type * as v from "valibot";
import { LIMITS } from "../../net/limits";
import type { Reply } from "../../net/refusals";
import type { Context } from "./context";
import { read, refuse, refusedBy } from "./refuse";

/** Who is asking: a device, in a room. */
export interface Asker {
  room: string;
  device: string;
}

/** What a socket can ask, by name: the schema of the message, and what to do with one that fits. */
export type AskTable = Record<
  string,
  { schema: v.GenericSchema; handle(asker: Asker, message: unknown): Promise<object> }
>;

/** Pairs each of some schemas with its handler, and so makes sure that none is left without one. */
export function askTable<Given, Schemas extends Record<string, v.GenericSchema>>(
  given: Given,
  schemas: Schemas,
  handlers: {
    [Name in keyof Schemas]: (given: Given, asker: Asker, message: v.InferOutput<Schemas[Name]>) => Promise<object>;
  },
): AskTable {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      { schema, handle: (asker: Asker, message: unknown) => handlers[name](given, asker, message) },
    ]),
  );
}

/** A client waits for each reply, so one with this many unanswered is not one of ours. */
const MOST_WAITING = 50;

/** Answers a socket's asks one at a time, in order. A reply is sent only once its handler, and so its commit, is done. */
export function answerAsks(
  context: Context,
  socket: Socket,
  { asker, asks, throttle }: { asker: Asker; asks: AskTable; throttle: () => Promise<unknown> },
): void {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function answer(name: unknown, message: unknown): Promise<Reply> {
    await throttle();
    if (typeof name !== "string" || !Object.hasOwn(asks, name)) refuse("malformed", { detail: "There is no such ask" });
    if (sizeOf(message) > LIMITS.messageBytes) refuse("too-large", { detail: `${LIMITS.messageBytes} bytes at most` });
    const { schema, handle } = asks[name];
    return { ok: true, ...(await context.work(() => handle(asker, read(schema, message)))) };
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
