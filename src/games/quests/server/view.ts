import { desc, eq, inArray, type SQL } from "drizzle-orm";
import type { Text } from "../../../../content/text";
import type { Player, QuestSummary, QuestView } from "../protocol/quests";
import type { Db } from "../../../classroom/server/database/db";
import { accounts } from "../../../classroom/server/database/schema";
import { inEveryLanguage } from "../../../classroom/server/words";
import type { QuestsContext } from "./context";
import { servedAmong } from "./model/served";
import { wordProblem } from "./problems";
import { heroes, quests, type QuestRow } from "./schema";
import { titleOf } from "./story";

/** Those of some accounts that still exist, in the order of their usernames. */
export async function playersOf(db: Db, ids: string[]): Promise<Player[]> {
  return db
    .select({ id: accounts.id, username: accounts.username, avatar: heroes.avatar })
    .from(accounts)
    .leftJoin(heroes, eq(heroes.account, accounts.id))
    .where(inArray(accounts.id, [...new Set(ids)]))
    .orderBy(accounts.username);
}

/** The quests that fit a condition: the unfinished first, and then the newest. */
export async function listQuests(db: Db, which: SQL, most: number): Promise<QuestSummary[]> {
  const { id, plan, code, guild, assignment, fight } = quests;
  const rows = await db
    .select({ id, plan, code, guild, assignment, fight })
    .from(quests)
    .where(which)
    .orderBy(quests.isOver, desc(quests.createdAt))
    .limit(most);
  const idsOf = (row: (typeof rows)[number]) => row.fight.members.map((member) => member.id);
  const everyone = await playersOf(db, rows.flatMap(idsOf));
  return rows.map((row) => ({ ...row, players: everyone.filter((player) => idsOf(row).includes(player.id)) }));
}

function taleOf({ story, fight }: QuestRow): Text {
  if (fight.phase === "gathering") return story.opening;
  if (fight.phase !== "over") return story.chapters[fight.stars.length];
  return fight.ending === "victory" ? story.victory : story.defeat;
}

/** A quest as its party may see it: nothing of a problem before it opens but its title, and never the deal. */
export async function viewOf(context: QuestsContext, quest: QuestRow): Promise<QuestView> {
  const { id, revision, plan, code, guild, assignment, fight, answers, problems } = quest;
  const [db, members] = [await context.db(), fight.members.map((member) => member.id)];
  const open = fight.phase === "coding" ? problems[fight.stars.length] : undefined;
  return {
    ...{ id, revision, plan, code, guild, assignment, fight, answers },
    coached: await servedAmong(db, context.model, members),
    sentAt: context.now(),
    players: await playersOf(db, members),
    tale: taleOf(quest),
    titles: problems.map((problem) => inEveryLanguage((language) => titleOf(problem, language))),
    problem: open ? inEveryLanguage((language) => wordProblem(open, language)) : null,
  };
}
