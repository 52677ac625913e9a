import { batch, signal, type Signal } from "@preact/signals";
import type { PondState, SentFrame } from "../protocol/pond";
import { openLive, type Live, type LiveServer } from "../../../classroom/protocol/live";
import { isPassing, type Refusal } from "../../../net/refusals";

const RETRY_MS = 700;

/** A connection to a pond's room, as signals. */
export interface PondLink<State extends PondState = PondState> extends Live {
  /** What the server last said, which stays while the network is down. A new frame changes it only if its match or hold is new. */
  state: Signal<State | null>;
  /** The newest frame. */
  frame: Signal<SentFrame | null>;
  /** Null until the first try has come to something. */
  isOnline: Signal<boolean | null>;
  dismissal: Signal<Refusal | null>;
  /** Sends an ask after those before it, and again through any outage or pause until it is answered. */
  deliver(name: string, message: object): void;
}

function differs<State extends PondState>(before: State, after: State): boolean {
  const fields = (Object.keys(after) as (keyof State)[]).filter((field) => field !== "frame");
  const holdIn = ({ frame }: State): string => `${frame?.match} ${frame?.hold}`;
  return fields.some((field) => before[field] !== after[field]) || holdIn(before) !== holdIn(after);
}

/** Connects to a namespace of a pond's room: a device's with its `token`, or a facilitator's with the `room`. */
export function openPondLink<State extends PondState>(
  server: LiveServer,
  namespace: string,
  auth: object,
): PondLink<State> {
  const state = signal<State | null>(null);
  const frame = signal<SentFrame | null>(null);
  const isOnline = signal<boolean | null>(null);
  const dismissal = signal<Refusal | null>(null);
  let isClosed = false;
  let delivering = Promise.resolve();
  const live = openLive<State>(server, namespace, auth, {
    onState: (next) =>
      batch(() => {
        if (!state.peek() || differs(state.peek()!, next)) state.value = next;
        frame.value = next.frame ?? null;
      }),
    onOnline: (isOn) => (isOnline.value = isOn),
    onDismissed: (refusal) => (dismissal.value = refusal),
  });

  async function insist(name: string, message: object): Promise<void> {
    while (!isClosed && !dismissal.peek()) {
      const reply = await live.ask(name, message);
      if (reply.ok || !(isPassing(reply.refusal) || reply.refusal === "paused")) return;
      await new Promise((resolve) => setTimeout(resolve, reply.retryAfterMs ?? RETRY_MS));
    }
  }

  return {
    ...{ state, frame, isOnline, dismissal },
    ask: live.ask,
    deliver: (name, message) => void (delivering = delivering.then(() => insist(name, message))),
    close() {
      isClosed = true;
      live.close();
    },
  };
}
