import { batch, signal, type ReadonlySignal } from "@preact/signals";
import { io } from "socket.io-client";
import { PROTOCOL } from "./limits";
import { isPassing, type Refusal, type Refused, type Reply } from "./refusals";
import type { Server } from "./route";
import { until } from "./until";
import { merge, type Update } from "./updates";

/** Sends a named message over a socket. A game narrows this type to its own messages and replies. */
export type Ask = (name: string, message?: object) => Promise<Reply>;

/** A live connection to the server, which mends itself. */
export interface Connection<State, Asking = Ask> {
  /** What the server last said. It stays while the network is down. */
  state: ReadonlySignal<State | null>;
  /** Null until the first try has come to something, and true once the whole state has come. */
  isOnline: ReadonlySignal<boolean | null>;
  /** Why the server will not have this client, which has stopped trying. */
  dismissal: ReadonlySignal<Refusal | null>;
  /** Asks once. What it changed is in `state` by the time that this settles. It never throws. */
  ask: Asking;
  /** Asks again through any outage, until the server says yes or no. The message must be safe to repeat. */
  insist: Asking;
  /** After a refusal, waits until it is worth asking again, and tells whether it ever is. */
  mayRetry(reply: Refused): Promise<boolean>;
  close(): void;
}

/** A {@link Server}, and for a program that wants only some of them, the transports to try. */
export type LiveServer = Server & { transports?: ("polling" | "websocket")[] };

/** What a game may add to a connection. */
export interface ConnectionOptions<State> {
  /** Hears of each state before the signal's readers do. `isWhole` is true for the first one after each connect. */
  onState?(state: State, isWhole: boolean): void;
  /** The game's own refusals that are worth waiting out, beside those that always pass. */
  waitsOut?: Refusal[];
}

const REPLY_WITHIN_MS = 10_000;
const RECONNECT_MS = 2000;
const RETRY_MS = 700;
const UNREACHABLE = { ok: false, refusal: "unreachable" } as const;

/** Connects to one of the server's namespaces. It starts with long-polling, so it works where WebSockets are blocked. */
export function connect<State, Asking = Ask>(
  server: LiveServer,
  namespace: string,
  auth: object,
  { onState, waitsOut = [] }: ConnectionOptions<State> = {},
): Connection<State, Asking> {
  const { origin, pathname } = new URL("api/socket/", server.base);
  const socket = io(`${origin}/${namespace}`, {
    path: pathname,
    auth: { protocol: PROTOCOL, ...auth },
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
    extraHeaders: server.headers,
    transports: server.transports ?? ["polling", "websocket"],
  });
  const state = signal<State | null>(null);
  const isOnline = signal<boolean | null>(null);
  const dismissal = signal<Refusal | null>(null);
  const isClosed = signal(false);
  let merged: Partial<State> = {};
  let reconnecting: ReturnType<typeof setTimeout> | undefined;

  function take(update: Update<State>): void {
    merged = merge(merged, update);
    if (!isOnline.peek() && !update.isWhole) return;
    batch(() => {
      onState?.(merged as State, update.isWhole === true);
      state.value = merged as State;
      isOnline.value = true;
    });
  }

  function close(): void {
    clearTimeout(reconnecting);
    socket.off().disconnect();
    isClosed.value = true;
  }

  function dismiss(refusal: Refusal): void {
    if (isPassing(refusal)) return void (reconnecting = setTimeout(() => socket.connect(), RECONNECT_MS));
    close();
    dismissal.value = refusal;
  }

  const ask: Ask = async (name, message = {}) => {
    if (!isOnline.peek() || !socket.connected) return UNREACHABLE;
    const { update, ...reply } = await socket
      .timeout(REPLY_WITHIN_MS)
      .emitWithAck(name, message)
      .catch(() => UNREACHABLE);
    if (update) take(update);
    return reply;
  };

  async function mayRetry({ refusal, retryAfterMs = RETRY_MS }: Refused): Promise<boolean> {
    if (!isPassing(refusal) && !waitsOut.includes(refusal)) return false;
    if (isOnline.peek()) await new Promise((resolve) => setTimeout(resolve, retryAfterMs));
    await until(() => isOnline.value || isClosed.value);
    return !isClosed.peek();
  }

  const insist: Ask = async (name, message) => {
    const reply = await ask(name, message);
    return !reply.ok && (await mayRetry(reply)) ? insist(name, message) : reply;
  };

  socket.on("update", take);
  socket.on("dismissed", dismiss);
  socket.on("connect_error", ({ data }: Error & { data?: { refusal: Refusal } }) => {
    if (data?.refusal) dismiss(data.refusal);
    else isOnline.value = false;
  });
  socket.on("disconnect", () => {
    merged = {};
    isOnline.value = false;
  });

  return { state, isOnline, dismissal, ask: ask as Asking, insist: insist as Asking, mayRetry, close };
}
