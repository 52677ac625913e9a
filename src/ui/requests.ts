import { useEffect, useMemo, useState } from "preact/hooks";
import { account } from "../net/client";
import type { Connection } from "../net/connection";
import { isPassing, type Refused, type Reply } from "../net/refusals";

const RETRY_MS = 2000;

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

/** Something that the user asks for: whether it is under way, and why it was last refused. */
export interface Action {
  isBusy: boolean;
  refused?: Refused;
  /** Awaits a request, and passes on a reply that says yes. */
  run<Fields>(request: Promise<Reply<Fields>>, onDone?: (fields: Fields) => unknown): Promise<void>;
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
      const reply = await request;
      setState({ isBusy: false, refused: reply.ok ? undefined : reply });
      if (reply.ok) onDone?.(reply);
    },
  };
}

/** Keeps a connection open while a screen is on show, and opens another when `key` changes. A lapsed sign-in signs out. */
export function useConnection<Opened extends Pick<Connection<unknown>, "dismissal" | "close">>(
  open: () => Opened,
  key?: unknown,
): Opened {
  const connection = useMemo(open, [key]);
  useEffect(() => {
    const stop = connection.dismissal.subscribe((refusal) => refusal === "signed-out" && (account.value = null));
    return () => (stop(), connection.close());
  }, [connection]);
  return connection;
}
