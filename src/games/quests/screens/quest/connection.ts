import { signal, type ReadonlySignal } from "@preact/signals";
import { openLive } from "../../../../classroom/protocol/live";
import { isPassing, type Refusal, type Reply } from "../../../../net/refusals";
import { account, server } from "../../../../net/client";
import { QUESTS_NAMESPACE, type QUEST_ASKS, type QuestView } from "../../protocol/quests";

const RETRY_MS = 1000;

/** A member's connection to their quest. */
export interface Session {
  quest: ReadonlySignal<QuestView | undefined>;
  isOnline: ReadonlySignal<boolean>;
  /** Why the server will not have this page, once it will not. */
  dismissal: ReadonlySignal<Refusal | undefined>;
  /** The server's time. */
  now(): number;
  /** Asks until the server says yes or no, through any loss of the connection. Every ask is safe to repeat. */
  ask<Fields = object>(name: keyof typeof QUEST_ASKS, message?: object): Promise<Reply<Fields>>;
  close(): void;
}

/** Connects the signed-in player to one of their quests. */
export function openSession(id: string): Session {
  const [quest, isOnline, dismissal] = [signal<QuestView>(), signal(false), signal<Refusal>()];
  let aheadMs = 0;
  let isClosed = false;
  const live = openLive<{ quest: QuestView }>(
    server,
    QUESTS_NAMESPACE,
    { quest: id },
    {
      onState(state) {
        if (state.quest !== quest.peek()) aheadMs = state.quest.sentAt - Date.now();
        quest.value = state.quest;
      },
      onOnline: (is) => void (isOnline.value = is),
      onDismissed(refusal) {
        isClosed = true;
        if (refusal === "signed-out") account.value = null;
        else dismissal.value = refusal;
      },
    },
  );
  return {
    ...{ quest, isOnline, dismissal },
    now: () => Date.now() + aheadMs,
    async ask<Fields>(name: string, message = {}) {
      for (;;) {
        const reply = await live.ask(name, message);
        if (reply.ok || !isPassing(reply.refusal) || isClosed) return reply as Reply<Fields>;
        await new Promise((resolve) => setTimeout(resolve, reply.retryAfterMs ?? RETRY_MS));
      }
    },
    close() {
      isClosed = true;
      live.close();
    },
  };
}
