import { and, desc, eq, isNotNull } from "drizzle-orm";
import type { Guild, BestTry } from "../protocol/guilds";
import { partyOf, totalStars, type Fight } from "../rules/fight";
import type { Db } from "../../../classroom/server/database/db";
import { assignments, guildMembers, quests, type GuildRow } from "./schema";
import { listQuests, playersOf } from "./view";

/** Enough for each of a class to be on a quest of their own, with some that have ended. */
const PARTIES_LISTED = 40;

const STATES: BestTry["state"][] = ["won", "playing", "tried"];

function progressIn(fight: Fight, member: string): BestTry {
  const state = fight.ending === "victory" ? "won" : fight.ending ? "tried" : "playing";
  return { member, state, solved: fight.stars.length, stars: totalStars(fight) };
}

/** Each member's best try. Nobody is credited with what a party did after they left it. */
function bestTries(fights: Fight[], members: string[]): BestTry[] {
  const tries = fights
    .filter(({ phase }) => phase !== "gathering")
    .flatMap((fight) => partyOf(fight).map(({ id }) => progressIn(fight, id)))
    .sort((a, b) => b.solved - a.solved || b.stars - a.stars || STATES.indexOf(a.state) - STATES.indexOf(b.state));
  return members.flatMap((id) => tries.find(({ member }) => member === id) ?? []);
}

/** A guild as one of its members may see it. */
export async function guildView(db: Db, { id, name, code, leader }: GuildRow, viewer: string): Promise<Guild> {
  const ids = (await db.select().from(guildMembers).where(eq(guildMembers.guild, id))).map(({ account }) => account);
  const set = await db.select().from(assignments).where(eq(assignments.guild, id)).orderBy(desc(assignments.createdAt));
  const tried = await db
    .select({ assignment: quests.assignment, fight: quests.fight })
    .from(quests)
    .where(and(eq(quests.guild, id), isNotNull(quests.assignment)));
  const fightsFor = (assignment: string) => tried.flatMap((row) => (row.assignment === assignment ? row.fight : []));
  return {
    id,
    name,
    leader,
    code: viewer === leader ? code : null,
    members: await playersOf(db, ids),
    assignments: set.map((row) => ({ id: row.id, plan: row.plan, progress: bestTries(fightsFor(row.id), ids) })),
    parties: await listQuests(db, eq(quests.guild, id), PARTIES_LISTED),
  };
}
