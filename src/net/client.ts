import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { InferInput } from "valibot";
import type { Account } from "../classroom/protocol/accounts";
import { transportAt } from "../classroom/protocol/addresses";
import { isPassing, type Refused, type Reply } from "./refusals";
import { call, type Route, type Server } from "./route";

const RETRY_MS = 2000;

/** The server that this page came from. */
export const server: Server = { base: location.href };

/** Whether others on the network can read what this page sends. */
export const isPlain = transportAt(location) === "plain";

/** Who is signed in. */
export const account = signal<Account | null>(null);

/** Calls a route. If the sign-in has lapsed, its form comes back and the teacher keeps their place. */
export async function ask<Schema extends Route["input"], Fields>(
  route: Route<Schema, Fields>,
  input: InferInput<Schema>,
): Promise<Reply<Fields>> {
  const reply = await call(server, route, input);
  if (!reply.ok && reply.refusal === "signed-out") account.value = null;
  return reply;
}

/** A reply that is fetched again whenever `key` changes, and by itself after a passing failure. The last one stays meanwhile. */
export function useReply<Fields>(fetchReply: () => Promise<Reply<Fields>>, key?: unknown): Reply<Fields> | undefined {
  const [reply, setReply] = useState<Reply<Fields>>();
  useEffect(() => {
    let isWanted = true;
    let retry: ReturnType<typeof setTimeout>;
    async function attempt(): Promise<void> {
      const next = await fetchReply();
      if (!isWanted) return;
      const willRetry = !next.ok && isPassing(next.refusal);
      setReply((last) => (willRetry && last?.ok ? last : next));
      if (willRetry) retry = setTimeout(attempt, next.retryAfterMs ?? RETRY_MS);
    }
    void attempt();
    return () => ((isWanted = false), clearTimeout(retry));
  }, [key]);
  return reply;
}

/** Something that the teacher asks for: whether it is under way, and why it was last refused. */
export interface Action {
  isBusy: boolean;
  refused?: Refused;
  /** Sends a request, and passes on a reply that says yes. */
  run<Fields>(request: () => Promise<Reply<Fields>>, onDone?: (fields: Fields) => unknown): Promise<void>;
  forget(): void;
}

/** See {@link Action}. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, "isBusy" | "refused">>({ isBusy: false });

  return {
    ...state,
    forget: () => setState({ isBusy: false }),
    async run(request, onDone) {
      setState({ isBusy: true });
      const reply = await request();
      setState({ isBusy: false, refused: reply.ok ? undefined : reply });
      if (reply.ok) onDone?.(reply);
    },
  };
}
