import { and, eq, ne } from "drizzle-orm";
import type { Db } from "../../../classroom/server/database/db";
import { refusedBy } from "../../../classroom/server/refuse";
import type { QuestsContext } from "./context";
import { unseat } from "./quests";
import { quests, questSeats } from "./schema";

async function isAloneIn(db: Db, quest: string, account: string): Promise<boolean> {
  return (await db.$count(questSeats, and(eq(questSeats.quest, quest), ne(questSeats.account, account)))) === 0;
}

/** Takes an account that is being deleted out of its parties, which go on. The quests that only it had are deleted. */
export async function leaveQuests(context: QuestsContext, account: string): Promise<void> {
  const db = await context.db();
  for (const { quest } of await db.select().from(questSeats).where(eq(questSeats.account, account))) {
    await unseat(context, quest, account);
    if (await isAloneIn(db, quest, account)) await db.delete(quests).where(eq(quests.id, quest));
  }
}

/**
 * Clears a guild's page of a member who has gone. The quests that only they are in become their own, and they leave its
 * parties that are still gathering. A party that has set out plays on.
 */
export async function leaveGuild(context: QuestsContext, guild: string, account: string): Promise<void> {
  const db = await context.db();
  const theirs = await db
    .select({ id: quests.id, fight: quests.fight })
    .from(questSeats)
    .innerJoin(quests, eq(quests.id, questSeats.quest))
    .where(and(eq(quests.guild, guild), eq(questSeats.account, account)));
  for (const { id, fight } of theirs) {
    if (await isAloneIn(db, id, account))
      await db.update(quests).set({ guild: null, assignment: null }).where(eq(quests.id, id));
    else if (fight.phase === "gathering") await unseat(context, id, account).catch(refusedBy);
  }
}
