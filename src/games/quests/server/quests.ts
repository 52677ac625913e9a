import { and, eq } from "drizzle-orm";
import { QUESTS_NAMESPACE, type QuestView } from "../protocol/quests";
import { applyCommand, type Command } from "../rules/commands";
import { nextDue, passTime } from "../rules/turns";
import type { Db } from "../../../classroom/server/database/db";
import { refuse } from "../../../classroom/server/refuse";
import { dismiss } from "../../../classroom/server/sockets";
import type { QuestsContext } from "./context";
import { quests, questSeats, type QuestRow } from "./schema";
import { viewOf } from "./view";

/** A quest that one transaction has to itself. Whatever is done to `quest` is stored. */
export interface LockedQuest {
  tx: Db;
  quest: QuestRow;
  now: number;
  /** Applies a command to the fight. A refusal undoes the whole transaction. */
  play(command: Command): void;
}

/** The condition for one player's seat in a quest. */
export const seatOf = (quest: string, account: string): ReturnType<typeof and> =>
  and(eq(questSeats.quest, quest), eq(questSeats.account, account));

/** A quest that a player is in. Another's is refused exactly as one that does not exist. */
export async function ownQuest(db: Db, id: string, account: string): Promise<QuestRow> {
  const [found] = await db
    .select({ quest: quests })
    .from(questSeats)
    .innerJoin(quests, eq(quests.id, questSeats.quest))
    .where(seatOf(id, account));
  return found?.quest ?? refuse("not-found");
}

/**
 * Changes a quest in a transaction of its own, once its clocks have caught up, and then tells its party. It gives what
 * they were told. A quest that everybody has left before it began is deleted.
 */
export async function changeQuest(
  context: QuestsContext,
  id: string,
  change: (locked: LockedQuest) => unknown = () => {},
): Promise<{ quest: QuestView }> {
  const db = await context.db();
  const saved = await db.transaction(async (tx) => {
    const [quest] = await tx.select().from(quests).where(eq(quests.id, id)).for("no key update");
    const { fight } = quest ?? refuse("not-found");
    const now = context.now();
    passTime(fight, now);
    function play(command: Command): void {
      const refusal = applyCommand(fight, command, now);
      if (refusal) refuse(refusal);
    }
    await change({ tx, quest, now, play });
    const { deal, dealSeed, answers } = quest;
    const derived = { revision: ++quest.revision, isOver: fight.phase === "over", dueAt: nextDue(fight)?.at ?? null };
    const write = tx.update(quests).set({ fight, deal, dealSeed, answers, ...derived });
    await (fight.members.length > 0 ? write : tx.delete(quests)).where(eq(quests.id, id));
    return quest;
  });
  const update = { quest: await viewOf(context, saved) };
  context.io.of(QUESTS_NAMESPACE).to(id).emit("update", update);
  return update;
}

/**
 * Takes a player out of a quest and closes their connection to it, unless their leaving ends it: then they stay for its
 * result. `allow` may refuse first.
 */
export async function unseat(
  context: QuestsContext,
  id: string,
  account: string,
  allow?: (locked: LockedQuest) => void,
): Promise<void> {
  let socket: string | null | undefined;
  await changeQuest(context, id, async (locked) => {
    allow?.(locked);
    locked.play({ type: "leave", by: account });
    if (locked.quest.fight.ending === "left" && !locked.quest.isOver) return;
    socket = (await locked.tx.delete(questSeats).where(seatOf(id, account)).returning())[0]?.socket;
  });
  if (socket) dismiss(context, socket, "removed", [QUESTS_NAMESPACE]);
}
