import { and, eq, ne } from "drizzle-orm";
import { refusedBy } from "../../../classroom/server/refuse";
import { unseat, type Hall } from "./hall";
import { quests, questSeats } from "./schema";

/**
 * Clears a guild's page of a member who has gone. The quests that only they are in become their own, and they leave its
 * parties that are still gathering. A party that has set out plays on.
 */
export async function partFromGuild(hall: Hall, guild: string, account: string): Promise<void> {
  const db = await hall.db();
  const theirs = await db
    .select({ id: quests.id, fight: quests.fight })
    .from(questSeats)
    .innerJoin(quests, eq(quests.id, questSeats.quest))
    .where(and(eq(quests.guild, guild), eq(questSeats.account, account)));
  for (const { id, fight } of theirs) {
    const others = await db.$count(questSeats, and(eq(questSeats.quest, id), ne(questSeats.account, account)));
    if (others === 0) await db.update(quests).set({ guild: null, assignment: null }).where(eq(quests.id, id));
    else if (fight.phase === "gathering") await unseat(hall, id, account).catch(refusedBy);
  }
}
