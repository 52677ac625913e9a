import { eq, inArray } from "drizzle-orm";
import { QUEST_ROUTES as ROUTES } from "../protocol/quests";
import { servePlayerRoute } from "../../../classroom/server/accounts/logins";
import type { Context } from "../../../classroom/server/context";
import type { Db } from "../../../classroom/server/database/db";
import { DAY_MS } from "../../../classroom/server/time";
import { guildMembers, guilds, heroes, quests, questSeats } from "./schema";
import { listQuests } from "./view";

const QUESTS_LISTED = 20;

/** An account's hero, made on its first visit. Only the day of a visit is kept, which is all that forgetting needs. */
export async function recordVisit(db: Db, account: string, now: number): Promise<typeof heroes.$inferSelect> {
  const seenAt = now - (now % DAY_MS);
  const [hero] = await db
    .insert(heroes)
    .values({ account, stars: 0, victories: 0, seenAt })
    .onConflictDoUpdate({ target: heroes.account, set: { seenAt } })
    .returning();
  return hero;
}

/** Serves a player's own page and avatar. */
export function serveHeroes(context: Context): void {
  servePlayerRoute(context, ROUTES.camp, async (_, { id, username }) => {
    const db = await context.db();
    const { avatar, stars, victories } = await recordVisit(db, id, context.now());
    const seated = db.select({ quest: questSeats.quest }).from(questSeats).where(eq(questSeats.account, id));
    return {
      player: { id, username, avatar },
      stars,
      victories,
      quests: await listQuests(db, inArray(quests.id, seated), QUESTS_LISTED),
      guilds: await db
        .select({ id: guilds.id, name: guilds.name })
        .from(guildMembers)
        .innerJoin(guilds, eq(guilds.id, guildMembers.guild))
        .where(eq(guildMembers.account, id))
        .orderBy(guilds.name),
    };
  });

  servePlayerRoute(context, ROUTES.dress, async ({ avatar }, { id }) => {
    const db = await context.db();
    await recordVisit(db, id, context.now());
    await db.update(heroes).set({ avatar }).where(eq(heroes.account, id));
  });
}
