import { io } from "socket.io-client";
import { PROTOCOL } from "../../net/limits";
import { isPassing, type Refusal, type Reply } from "../../net/refusals";
import type { Revised } from "./rooms";
import type { Server } from "../../net/route";

/** How the server's state reaches a client: all of it on each connect, and after that only what has changed. */
export type Update<State> = Partial<State> & { isWhole?: true };

/** What a client is told as its connection lives. */
export interface Listener<State> {
  /** The state after an update. `isWhole` is true for the first one of each connection. */
  onState(state: State, isWhole: boolean): void;
  /** False on losing the server. It tries again by itself, and is true once the whole state has come. */
  onOnline?(isOnline: boolean): void;
  /** The server will not have this client, which has stopped trying. */
  onDismissed?(refusal: Refusal): void;
}

/** A connection that mends itself. */
export interface Live {
  /** Asks for something. What it changed has reached `onState` by the time that this settles. It never throws. */
  ask(name: string, message: object): Promise<Reply>;
  close(): void;
}

/** A {@link Server}, and for a program that wants only some of them, the transports to try. */
export type LiveServer = Server & { transports?: ("polling" | "websocket")[] };

const REPLY_WITHIN_MS = 10_000;
const RETRY_MS = 2000;

const newer = (held: Revised | undefined, sent: Revised): Revised =>
  held && held.revision >= sent.revision ? held : sent;

/** Takes an update in. Several server processes can send out of order, so the higher revision wins, not the later. */
export function merge<State>(held: Partial<State>, { isWhole, ...update }: Update<State>): Partial<State> {
  const merged = { ...held } as Record<string, Revised | Revised[] | undefined>;
  for (const [field, sent] of Object.entries(update) as [string, Revised | Revised[]][]) {
    if (!Array.isArray(sent)) {
      merged[field] = newer(merged[field] as Revised | undefined, sent);
      continue;
    }
    const before = (merged[field] ?? []) as Revised[];
    const byId = new Map([...(isWhole ? sent : []), ...before].map((item) => [item.id, item]));
    for (const item of sent) byId.set(item.id, newer(byId.get(item.id), item));
    merged[field] = [...byId.values()];
  }
  return merged as Partial<State>;
}

/** Connects to one of the server's namespaces. It starts with long-polling, so it works where WebSockets are blocked. */
export function openLive<State>(server: LiveServer, namespace: string, auth: object, listener: Listener<State>): Live {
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
  let state: Partial<State> = {};
  let isOnline = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function take(update: Update<State>): void {
    state = merge(state, update);
    if (!isOnline && !update.isWhole) return;
    isOnline = true;
    listener.onState(state as State, update.isWhole === true);
    if (update.isWhole) listener.onOnline?.(true);
  }

  function close(): void {
    clearTimeout(retry);
    socket.off().disconnect();
  }

  function refused(refusal: Refusal): void {
    if (isPassing(refusal)) return void (retry = setTimeout(() => socket.connect(), RETRY_MS));
    close();
    listener.onDismissed?.(refusal);
  }

  socket.on("update", take);
  socket.on("dismissed", refused);
  socket.on("connect_error", ({ data }: Error & { data?: { refusal: Refusal } }) => {
    if (data?.refusal) refused(data.refusal);
    else listener.onOnline?.(false);
  });
  socket.on("disconnect", () => {
    state = {};
    isOnline = false;
    listener.onOnline?.(false);
  });

  return {
    close,
    async ask(name, message) {
      const unreachable = { ok: false, refusal: "unreachable" } as const;
      if (!isOnline || !socket.connected) return unreachable;
      const { update, ...reply } = await socket
        .timeout(REPLY_WITHIN_MS)
        .emitWithAck(name, message)
        .catch(() => unreachable);
      if (update) take(update);
      return reply;
    },
  };
}
