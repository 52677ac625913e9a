import { spritesAt } from "../../../../../systems/rules/gate";
import type { PromptOf } from "../../../../../systems/rules/prompt";
import type { Outlook } from "../game/outlook";

/** A string's key, and the number that it counts. */
type Sentence = [key: string, count?: number];

const cupFills = ({ change }: Outlook): Sentence[] => (change > 0 ? [["card.then.cup-up", change]] : []);
const cupStaysClear = ({ total }: Outlook): Sentence[] => (total === 0 ? [["card.then.cup-clear"]] : []);

function afterQuiz(correct: boolean, outlook: Outlook): Sentence[] {
  if (correct) return outlook.change < 0 ? [["card.then.right"]] : cupStaysClear(outlook);
  const steps: Sentence[] = outlook.stepsBack > 0 ? [["card.then.back", outlook.stepsBack]] : [];
  return [...cupFills(outlook), ...steps, ["card.then.learned"]];
}

function atGate(correct: boolean, sprites: number): Sentence {
  if (sprites === 0) return ["card.then.no-sprites"];
  if (!correct) return ["card.then.sprites", sprites];
  return sprites === 1 ? ["card.then.blocked-all"] : ["card.then.blocked", sprites - 1];
}

function afterFight(won: boolean, outlook: Outlook): Sentence[] {
  if (!won) return [[outlook.isRematchDue ? "boss.then.lost" : "boss.then.lost-again", outlook.stepsBack]];
  return outlook.change < 0
    ? [["boss.then.won", -outlook.change]]
    : [["boss.then.flawless"], ...cupStaysClear(outlook)];
}

function sentencesOf(prompt: PromptOf<"explanation" | "boss-review">, outlook: Outlook): Sentence[] {
  if (prompt.type === "boss-review") return afterFight(prompt.won, outlook);
  const { question, correct } = prompt;
  if (question.occasion === "shelter") return [[correct ? "card.then.mended" : "card.then.again"]];
  if (!question.reading) return afterQuiz(correct, outlook);
  return [atGate(correct, spritesAt(question.reading.aqhi)), ...cupFills(outlook)];
}

/** What comes of an answer or a fight once its card is closed, in the words that `say` gives each string. */
export function consequenceOf(
  prompt: PromptOf<"explanation" | "boss-review">,
  outlook: Outlook,
  say: (key: string, values: { count: number }) => string,
): string {
  return sentencesOf(prompt, outlook)
    .map(([key, count = 0]) => say(key, { count }))
    .join(" ");
}
