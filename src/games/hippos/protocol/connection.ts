import { signal, type ReadonlySignal } from "@preact/signals";
import { connect, type Connection, type LiveServer } from "../../../net/connection";
import type { PondState, SentFrame } from "./pond";

/** A connection to a pond's room. A new frame changes its `state` only if the frame's match or hold is new. */
export interface PondConnection<State extends PondState = PondState> extends Connection<State> {
  /** The newest frame. */
  frame: ReadonlySignal<SentFrame | null>;
  /** Sends an ask after those before it, and again through any outage or pause until it is answered. */
  deliver(name: string, message: object): void;
}

function differs<State extends PondState>(before: State | null, after: State): boolean {
  if (!before) return true;
  const fields = (Object.keys(after) as (keyof State)[]).filter((field) => field !== "frame");
  const holdIn = ({ frame }: State): string => `${frame?.match} ${frame?.hold}`;
  return fields.some((field) => before[field] !== after[field]) || holdIn(before) !== holdIn(after);
}

/** Connects to a namespace of a pond's room: a device's with its `token`, or a facilitator's with the `room`. */
export function connectPond<State extends PondState>(
  server: LiveServer,
  namespace: string,
  auth: object,
): PondConnection<State> {
  const state = signal<State | null>(null);
  const frame = signal<SentFrame | null>(null);
  let delivering: Promise<unknown> = Promise.resolve();
  const connection = connect<State>(server, namespace, auth, {
    waitsOut: ["paused"],
    onState(next) {
      if (differs(state.peek(), next)) state.value = next;
      frame.value = next.frame ?? null;
    },
  });
  return {
    ...connection,
    state,
    frame,
    deliver: (name, message) => void (delivering = delivering.then(() => connection.insist(name, message))),
  };
}
