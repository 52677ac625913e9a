import { inArray, sql } from "drizzle-orm";
import { BASE_LANGUAGE } from "../../../../content/text";
import { newToken } from "../../../classroom/protocol/codes";
import { QUEST_REQUESTS } from "../protocol/quests";
import { outOfTurn } from "../rules/commands";
import { hostOf, partyOf } from "../rules/fight";
import { requestHandlers, type Sender, type RequestHandlers } from "../../../classroom/server/requests";
import { refuse } from "../../../classroom/server/refuse";
import type { QuestsContext } from "./context";
import { changeQuest, ownQuest, unseat, type LockedQuest } from "./quests";
import { dealCases, gradeOutputs, wordProblem } from "./problems";
import { heroes, type QuestRow } from "./schema";

/** A deal that nobody has seen. */
export const newDeal = (): Pick<QuestRow, "deal" | "dealSeed"> => ({ deal: newToken(), dealSeed: newToken() });

/** The cases that a player's next answer is judged on. It refuses anybody who could not answer now. */
function casesFor({ fight, problems, dealSeed }: QuestRow, player: string): ReturnType<typeof dealCases> {
  const refusal = outOfTurn(fight, player, "coding");
  return refusal ? refuse(refusal) : dealCases(problems[fight.stars.length], dealSeed);
}

async function reward({ tx, quest: { fight } }: LockedQuest, by: string, stars: number): Promise<void> {
  const add = (total: "victories" | "stars", amount: number, accounts: string[]) =>
    tx
      .update(heroes)
      .set({ [total]: sql`${heroes[total]} + ${amount}` })
      .where(inArray(heroes.account, accounts));
  const party = partyOf(fight).map(({ id }) => id);
  if (fight.ending === "victory") await add("victories", 1, party);
  await add("stars", stars, [by]);
}

async function judge(locked: LockedQuest, by: string, deal: string, outputs: unknown): Promise<void> {
  const { quest } = locked;
  if (quest.answers.some((answer) => answer.id === deal && answer.by === by)) return;
  const cases = casesFor(quest, by);
  if (deal !== quest.deal) refuse("stale");
  const verdict = gradeOutputs(cases, outputs);
  const problem = quest.fight.stars.length;
  const { parameters } = wordProblem(quest.problems[problem], BASE_LANGUAGE);
  quest.answers.push({ id: deal, by, problem, parameters, verdict });
  Object.assign(quest, newDeal());
  locked.play({ type: "answer", by, isValid: verdict.valid, stars: verdict.stars });
  if (verdict.valid) await reward(locked, by, verdict.stars);
}

const command =
  (type: "start" | "hold" | "open" | "take-over") =>
  async (context: QuestsContext, { room, id: by }: Sender) => ({
    update: await changeQuest(context, room, ({ play }) => play({ type, by })),
  });

/** What a quest's socket can request. The sender's `room` is the quest, and its `id` is the account. */
export function questRequests(given: QuestsContext): RequestHandlers {
  return requestHandlers(given, QUEST_REQUESTS, {
    start: command("start"),
    hold: command("hold"),
    open: command("open"),
    "take-over": command("take-over"),
    async "turn-away"(context, { room, id }, { member }) {
      await unseat(context, room, member, ({ quest: { fight } }) => {
        if (hostOf(fight)?.id !== id) refuse("forbidden");
        if (fight.phase !== "gathering") refuse("party-started");
        (fight.turnedAway ??= []).push(member);
      });
      return {};
    },
    async deal(context, { room, id }) {
      const quest = await ownQuest(await context.db(), room, id);
      return { deal: quest.deal, inputs: casesFor(quest, id).map(({ input }) => input) };
    },
    answer: async (context, { room, id }, { deal, outputs }) => ({
      update: await changeQuest(context, room, (locked) => judge(locked, id, deal, outputs)),
    }),
  });
}
