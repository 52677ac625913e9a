// A quest begins with the built-in text. What a model writes takes its place as it comes, wherever nobody has read yet.
import { eq } from "drizzle-orm";
import type { QuestsContext } from "../context";
import { changeQuest } from "../quests";
import type { StoredProblem } from "../problems";
import { quests, type QuestRow } from "../schema";
import { tellStory, titleOf, type Story } from "../story";
import type { ModelWriter } from "./writer";
import { isServed } from "./served";

/** A quest that has just been made, by whom, in what language, and the seed of its built-in story. */
export interface NewQuest extends Pick<QuestRow, "id" | "plan"> {
  account: string;
  spoken: string;
  seed: string;
}

/** The first chapter that is neither on the party's screens nor behind them. */
const firstUnread = ({ fight }: QuestRow): number => (fight.phase === "gathering" ? 0 : fight.stars.length + 1);

/** The place of the next built-in problem that could give way, or -1. */
const vacancyIn = (quest: QuestRow): number =>
  quest.isOver ? -1 : quest.problems.findIndex((problem, at) => at >= firstUnread(quest) && "template" in problem);

function takeStory(quest: QuestRow, story: Story): boolean {
  if (quest.fight.phase === "over") return false;
  const { opening, chapters } = quest.story;
  quest.story = {
    ...story,
    opening: quest.fight.phase === "gathering" ? story.opening : opening,
    chapters: story.chapters.map((chapter, at) => (at < firstUnread(quest) ? chapters[at] : chapter)),
  };
  return true;
}

function takeProblem(quest: QuestRow, problem: StoredProblem, seed: string): boolean {
  const at = vacancyIn(quest);
  if (at < 0 || quest.problems.some((other) => titleOf(other, "en") === titleOf(problem, "en"))) return false;
  quest.problems[at] = problem;
  // A built-in chapter, which is in every language, names its problem.
  if (typeof quest.story.chapters[at] !== "string")
    quest.story.chapters[at] = tellStory(quest.plan, quest.problems, seed).chapters[at];
  return true;
}

/** Whether a quest is still there and took a change. */
async function offer(context: QuestsContext, id: string, take: (quest: QuestRow) => boolean): Promise<boolean> {
  let isTaken = false;
  await context.work(async () => {
    if ((await (await context.db()).$count(quests, eq(quests.id, id))) === 0) return;
    await changeQuest(context, id, async ({ tx, quest }) => {
      if (!(isTaken = take(quest))) return;
      await tx.update(quests).set({ story: quest.story, problems: quest.problems }).where(eq(quests.id, id));
    });
  });
  return isTaken;
}

/** Has a model write a quest's story and then its problems, for as long as they could be used and its maker is served. */
export async function rewriteQuest(context: QuestsContext, writer: ModelWriter, made: NewQuest): Promise<void> {
  const { id, plan, account, spoken, seed } = made;
  const wantedWhile = (canUse: (quest: QuestRow) => boolean) => () =>
    context.work(async () => {
      const db = await context.db();
      const [quest] = await db.select().from(quests).where(eq(quests.id, id));
      return quest !== undefined && canUse(quest) && isServed(db, context.model, account);
    });
  const [isOpen, hasVacancy] = [wantedWhile(({ isOver }) => !isOver), wantedWhile((quest) => vacancyIn(quest) >= 0)];

  if (!(await isOpen())) return;
  const story = await writer.writeStory({ account, isWanted: isOpen }, plan, spoken);
  if (story) await offer(context, id, (quest) => takeStory(quest, story));

  for (let tries = 0; tries < plan.problems && (await hasVacancy()); tries++) {
    const problem = await writer.writeProblem({ account, isWanted: hasVacancy }, plan);
    if (!problem || (await offer(context, id, (quest) => takeProblem(quest, problem, seed)))) continue;
    if (!(await hasVacancy())) writer.keepProblem(plan, problem);
  }
}
