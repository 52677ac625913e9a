import { eq, inArray, sql } from "drizzle-orm";
import { BASE_LANGUAGE } from "../../../../content/text";
import { newToken } from "../../../classroom/protocol/codes";
import { QUEST_ASKS } from "../protocol/quests";
import { outOfTurn } from "../rules/commands";
import { hostOf, partyOf } from "../rules/fight";
import { askTable, type Asker, type AskTable } from "../../../classroom/server/asks";
import { refuse } from "../../../classroom/server/refuse";
import { changeQuest, ownQuest, unseat, type Hall, type Held } from "./hall";
import { dealCases, gradeOutputs, wordProblem } from "./problems";
import { heroes, type QuestRow } from "./schema";

/** A deal that nobody has seen. */
export const newDeal = (): Pick<QuestRow, "deal" | "dealSeed"> => ({ deal: newToken(), dealSeed: newToken() });

/** The cases that a player's next answer is judged on. It refuses anybody who could not answer now. */
function casesFor({ fight, problems, dealSeed }: QuestRow, player: string): ReturnType<typeof dealCases> {
  const refusal = outOfTurn(fight, player, "coding");
  return refusal ? refuse(refusal) : dealCases(problems[fight.stars.length], dealSeed);
}

async function reward({ tx, quest: { fight } }: Held, by: string, stars: number): Promise<void> {
  if (fight.ending === "victory") {
    const party = partyOf(fight).map(({ id }) => id);
    await tx
      .update(heroes)
      .set({ victories: sql`${heroes.victories} + 1` })
      .where(inArray(heroes.account, party));
  }
  await tx
    .update(heroes)
    .set({ stars: sql`${heroes.stars} + ${stars}` })
    .where(eq(heroes.account, by));
}

async function judge(held: Held, by: string, { deal, outputs }: { deal: string; outputs: unknown }): Promise<void> {
  const { quest } = held;
  if (quest.answers.some((answer) => answer.id === deal && answer.by === by)) return;
  const cases = casesFor(quest, by);
  if (deal !== quest.deal) refuse("stale");
  const verdict = gradeOutputs(cases, outputs);
  const problem = quest.fight.stars.length;
  const { parameters } = wordProblem(quest.problems[problem], BASE_LANGUAGE);
  quest.answers.push({ id: deal, by, problem, parameters, verdict });
  Object.assign(quest, newDeal());
  held.play({ type: "answer", by, isValid: verdict.valid, stars: verdict.stars });
  if (verdict.valid) await reward(held, by, verdict.stars);
}

const command =
  (type: "start" | "hold" | "open" | "take-over") =>
  async (hall: Hall, { room, device: by }: Asker) => ({
    update: await changeQuest(hall, room, ({ play }) => play({ type, by })),
  });

/** What a quest's socket can ask. The asker's `room` is the quest, and its `device` is the account. */
export function questAsks(given: Hall): AskTable {
  return askTable(given, QUEST_ASKS, {
    start: command("start"),
    hold: command("hold"),
    open: command("open"),
    "take-over": command("take-over"),
    async "turn-away"(hall, { room, device }, { member }) {
      await unseat(hall, room, member, ({ quest: { fight } }) => {
        if (hostOf(fight)?.id !== device) refuse("forbidden");
        if (fight.phase !== "gathering") refuse("party-started");
        (fight.turnedAway ??= []).push(member);
      });
      return {};
    },
    async deal(hall, { room, device }) {
      const quest = await ownQuest(await hall.db(), room, device);
      return { deal: quest.deal, inputs: casesFor(quest, device).map(({ input }) => input) };
    },
    answer: async (hall, { room, device }, answer) => ({
      update: await changeQuest(hall, room, (held) => judge(held, device, answer)),
    }),
  });
}
