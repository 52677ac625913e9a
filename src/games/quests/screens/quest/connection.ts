import { pageServer } from "../../../../net/client";
import { connect, type Connection } from "../../../../net/connection";
import type { Reply } from "../../../../net/refusals";
import { QUESTS_NAMESPACE, type QUEST_REQUESTS, type QuestView } from "../../protocol/quests";

type QuestAsk = <Fields = object>(name: keyof typeof QUEST_REQUESTS, message?: object) => Promise<Reply<Fields>>;

/** A member's connection to their quest. Every ask is safe to repeat. */
export interface QuestConnection extends Connection<{ quest: QuestView }, QuestAsk> {
  /** The server's time. */
  now(): number;
}

/** Connects the signed-in player to one of their quests. */
export function connectQuest(id: string): QuestConnection {
  let aheadMs = 0;
  function onState({ quest }: { quest: QuestView }): void {
    if (quest !== connection.state.peek()?.quest) aheadMs = quest.sentAt - Date.now();
  }
  const connection = connect<{ quest: QuestView }, QuestAsk>(pageServer, QUESTS_NAMESPACE, { quest: id }, { onState });
  return { ...connection, now: () => Date.now() + aheadMs };
}
