import { and, eq, inArray, or } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Db } from "../../../../classroom/server/database/db";
import { accounts } from "../../../../classroom/server/database/schema";
import { guildMembers, guilds } from "../schema";
import type { ModelEndpoint } from "./endpoint";

const leaders = alias(accounts, "leaders");

/**
 * Those of some players whom the model serves just now: teachers, and the members of guilds that teachers lead. Anybody
 * can make a learner's account and a guild, but only an invitation makes a teacher.
 */
export async function servedAmong(db: Db, model: ModelEndpoint | undefined, players: string[]): Promise<string[]> {
  if (!model) return [];
  if (model.isForEveryone) return players;
  const taught = db
    .select({ account: guildMembers.account })
    .from(guildMembers)
    .innerJoin(guilds, eq(guilds.id, guildMembers.guild))
    .innerJoin(leaders, and(eq(leaders.id, guilds.leader), eq(leaders.role, "teacher")));
  const served = await db
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(inArray(accounts.id, players), or(eq(accounts.role, "teacher"), inArray(accounts.id, taught))));
  return served.map(({ id }) => id);
}

/** Whether the model serves one player just now. */
export async function isServed(db: Db, model: ModelEndpoint | undefined, player: string): Promise<boolean> {
  return (await servedAmong(db, model, [player])).length > 0;
}
