import type { EntityId } from "bitecs";
import { DIE_FACES } from "../../content/vocabulary";
import type { World } from "../../components/world";
import { deal } from "./deck";
import { matchOf } from "./lookup";
import { isAskable, ownCardsOf, unmetOf } from "./own-cards";
import { ask, layOut } from "./questions";

/**
 * Ends a turn with a blue question for a player whom the die has brought too few of the own ones. They fall due evenly
 * along the board, the last a roll before the finish. Boss cards are left to the bosses until the finish.
 */
export function ownQuestionsSystem(world: World, token: EntityId): boolean {
  const questions = ownCardsOf(world).filter(isAskable);
  if (questions.length === 0) return false;
  const { Difficulty, Match, Position } = world.components;
  const [space, lastSpace] = [Position.space[token], Match.lastSpace[matchOf(world)]];
  const progress = Math.min(1, (space - 1) / Math.max(1, lastSpace - 1 - DIE_FACES));
  const unmet = unmetOf(world, token, questions);
  if (questions.length - unmet.length >= Math.floor(world.content.rules.ownQuestions * progress)) return false;

  const next = unmet.find(({ kind }) => kind === "quiz") ?? (space === lastSpace ? unmet.at(0) : undefined);
  const card = next && deal(world, token, { kind: next.kind, level: Difficulty.level[token] });
  if (card) ask(world, token, layOut(world, token, card.id, "quiz"));
  return Boolean(card);
}
