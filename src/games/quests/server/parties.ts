import { and, eq } from "drizzle-orm";
import { linkKeyOf, newToken } from "../../../classroom/protocol/codes";
import { MINUTES, QUEST_LIMITS } from "../protocol/plan";
import { QUEST_ROUTES as ROUTES } from "../protocol/quests";
import { applyCommand } from "../rules/commands";
import { createFight } from "../rules/fight";
import { requirePolite } from "../../../classroom/server/rude-words";
import { servePlayerRoute } from "../../../classroom/server/accounts/logins";
import { lockUntilCommit, type Db } from "../../../classroom/server/database/db";
import { refuse, refusedBy } from "../../../classroom/server/refuse";
import { createGuessLimit, createThrottle } from "../../../classroom/server/throttle";
import { MINUTE_MS } from "../../../classroom/server/time";
import { visitorOf } from "../../../classroom/server/visitor";
import { freeCode, holderOf } from "./codes";
import { enrol, isInGuild, ownGuild } from "./guilds";
import type { QuestsContext } from "./context";
import { changeQuest, ownQuest, unseat } from "./quests";
import { recordVisit } from "./heroes";
import { rewriteQuest } from "./model/rewrite";
import { newDeal } from "./requests";
import { pickProblems } from "./problems";
import { assignments, quests, questSeats, type QuestRow } from "./schema";
import { tellStory } from "./story";

type Order = Pick<QuestRow, "plan" | "guild" | "assignment"> & { isParty: boolean; spoken: string };

async function requireQuestSlot(db: Db, account: string): Promise<void> {
  const open = await db
    .select({ id: quests.id })
    .from(questSeats)
    .innerJoin(quests, eq(quests.id, questSeats.quest))
    .where(and(eq(questSeats.account, account), eq(quests.isOver, false)));
  if (open.length >= QUEST_LIMITS.openQuestsPerPlayer) refuse("too-many", { detail: "quests" });
}

async function seat(tx: Db, quest: string, account: string, now: number): Promise<void> {
  await lockUntilCommit(tx, `player/${account}`);
  await requireQuestSlot(tx, account);
  await recordVisit(tx, account, now);
  await tx.insert(questSeats).values({ quest, account });
}

/** A quest is whole from the start, with the built-in story and problems, so that nobody waits for a model. */
async function createQuest(
  context: QuestsContext,
  account: string,
  { isParty, spoken, ...order }: Order,
): Promise<string> {
  const { plan } = order;
  const [db, id, seed] = [await context.db(), newToken(), newToken()];
  const problems = pickProblems({ topic: plan.topic, level: plan.level, count: plan.problems, seed });
  const story = tellStory(plan, problems, seed);

  const now = context.now();
  const allowanceMs = MINUTES[plan.level] * MINUTE_MS;
  const fight = createFight({ problems: plan.problems, allowanceMs, isTimed: plan.isTimed }, now);
  applyCommand(fight, { type: "join", by: account }, now);
  await db.transaction(async (tx) => {
    const code = isParty ? await freeCode(tx) : null;
    const fresh = { revision: 1, answers: [], isOver: false, createdAt: now, ...newDeal() };
    await tx.insert(quests).values({ ...order, ...fresh, id, code, story, problems, fight });
    await seat(tx, id, account, now);
  });
  if (context.writer) void rewriteQuest(context, context.writer, { id, plan, account, spoken, seed }).catch(refusedBy);
  return id;
}

function serveCreating(context: QuestsContext): void {
  const throttle = createThrottle({ points: 2, duration: 60 }, { points: 60, duration: 3600 });

  servePlayerRoute(context, ROUTES.create, async ({ guild = null, ...order }, { id }) => {
    requirePolite({ title: order.plan.title, description: order.plan.description });
    if (guild) await ownGuild(await context.db(), guild, id);
    await throttle(id);
    return { quest: await createQuest(context, id, { ...order, guild, assignment: null }) };
  });

  servePlayerRoute(context, ROUTES.undertake, async (order, { id }) => {
    const db = await context.db();
    const [set] = await db.select().from(assignments).where(eq(assignments.id, order.assignment));
    const { guild, plan } = set ?? refuse("not-found");
    await ownGuild(db, guild, id);
    await throttle(id);
    return { quest: await createQuest(context, id, { ...order, guild, plan }) };
  });
}

async function joinParty(context: QuestsContext, id: string, by: string): Promise<void> {
  await changeQuest(context, id, async ({ tx, quest, now, play }) => {
    if (quest.fight.members.some((member) => member.id === by && !member.hasLeft)) return;
    if (quest.guild && !(await isInGuild(tx, quest.guild, by))) refuse("guild-only");
    play({ type: "join", by });
    await seat(tx, id, by, now);
  });
}

/** Serves the ways into a quest and out of it. */
export function serveParties(context: QuestsContext): void {
  serveCreating(context);
  // Accounts are free to make, so wrong codes are counted by address too, with room for a class's mistyping.
  const byPlayer = createGuessLimit({ points: 2, duration: 60 }, { points: 15, duration: 3600 });
  const byVisitor = createGuessLimit({ points: 10, duration: 60 }, { points: 300, duration: 3600 });

  servePlayerRoute(context, ROUTES.join, async ({ code, key }, { id }, { request }) => {
    const holder = await holderOf(await context.db(), code);
    await byPlayer(id, holder !== undefined);
    const isLinked = holder && key === linkKeyOf("quest" in holder ? holder.quest : holder.guild);
    if (!isLinked) await byVisitor(visitorOf(request.raw, context.options), holder !== undefined);
    if (!holder) refuse("code-wrong");
    await ("quest" in holder ? joinParty(context, holder.quest, id) : enrol(await context.db(), holder.guild, id));
    return holder;
  });

  servePlayerRoute(context, ROUTES.leave, async ({ quest }, { id }) => {
    await ownQuest(await context.db(), quest, id);
    await unseat(context, quest, id);
  });
}
