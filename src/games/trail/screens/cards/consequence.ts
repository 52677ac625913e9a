import { spritesAt } from "../../../../../systems/rules/gate";
import type { PromptOf } from "../../../../../systems/rules/prompt";
import type { CardOutcome } from "../session/card-outcome";

/** A string's key, and the number that it counts. */
type Sentence = [key: string, count?: number];

const cupFills = ({ change }: CardOutcome): Sentence[] => (change > 0 ? [["card.then.cup-up", change]] : []);
const cupStaysClear = ({ total }: CardOutcome): Sentence[] => (total === 0 ? [["card.then.cup-clear"]] : []);

function afterQuiz(correct: boolean, outcome: CardOutcome): Sentence[] {
  if (correct) return outcome.change < 0 ? [["card.then.right"]] : cupStaysClear(outcome);
  const steps: Sentence[] = outcome.stepsBack > 0 ? [["card.then.back", outcome.stepsBack]] : [];
  return [...cupFills(outcome), ...steps, ["card.then.learned"]];
}

function atGate(correct: boolean, sprites: number): Sentence {
  if (sprites === 0) return ["card.then.no-sprites"];
  if (!correct) return ["card.then.sprites", sprites];
  return sprites === 1 ? ["card.then.blocked-all"] : ["card.then.blocked", sprites - 1];
}

function afterFight(won: boolean, outcome: CardOutcome): Sentence[] {
  if (!won) return [[outcome.isRematchDue ? "boss.then.lost" : "boss.then.lost-again", outcome.stepsBack]];
  return outcome.change < 0
    ? [["boss.then.won", -outcome.change]]
    : [["boss.then.flawless"], ...cupStaysClear(outcome)];
}

function sentencesOf(prompt: PromptOf<"explanation" | "boss-review">, outcome: CardOutcome): Sentence[] {
  if (prompt.type === "boss-review") return afterFight(prompt.won, outcome);
  const { question, correct } = prompt;
  if (question.occasion === "shelter") return [[correct ? "card.then.mended" : "card.then.again"]];
  if (!question.reading) return afterQuiz(correct, outcome);
  return [atGate(correct, spritesAt(question.reading.aqhi)), ...cupFills(outcome)];
}

/** What comes of an answer or a fight once its card is closed, in the words that `say` gives each string. */
export function consequenceOf(
  prompt: PromptOf<"explanation" | "boss-review">,
  outcome: CardOutcome,
  say: (key: string, values: { count: number }) => string,
): string {
  return sentencesOf(prompt, outcome)
    .map(([key, count = 0]) => say(key, { count }))
    .join(" ");
}
