import { hasComponent, type EntityId } from "bitecs";
import type { Card } from "../../content/schema/card";
import type { CardKind, Risk } from "../../content/vocabulary";
import type { World } from "../../components/world";
import { matchOf, seatOf } from "./lookup";
import { answersOf } from "./questions";

/** Which kinds of own card a draw of each kind takes, best first. */
const FITTING: Record<CardKind, CardKind[]> = {
  fact: ["fact"],
  quiz: ["quiz"],
  boss: ["boss", "quiz"],
  "air-check": ["air-check"],
};

/** The kinds of question that make sense anywhere. An Air Check needs its city and its risk. */
const ANYWHERE: CardKind[] = ["quiz", "boss"];

/** Whether a card may come up on a game's board, at a gate of some risk. */
export function isInPlay(world: World, card: Card, risk?: Risk): boolean {
  const board = world.components.Match.board[matchOf(world)];
  return !card.hidden && (card.board ?? board) === board && (!card.risk || !risk || card.risk === risk);
}

/** The cards that packs add to a game, if it deals them first. */
export function ownCardsOf(world: World, risk?: Risk): Card[] {
  if (!hasComponent(world, matchOf(world), world.components.OwnCards)) return [];
  return world.content.ownCards.filter((card) => isInPlay(world, card, risk));
}

/** Whether a card can be asked on any space. */
export const isAskable = ({ kind }: Card): boolean => ANYWHERE.includes(kind);

/** Those of some cards that a player has not met in this game. Everybody reads a fact, but a question is one player's. */
export function unmetOf(world: World, token: EntityId, cards: readonly Card[]): Card[] {
  const dealt = new Set(world.components.Deck.dealt[matchOf(world)]);
  const answered = new Set(answersOf(world, seatOf(world, token)).map(({ card }) => card));
  return cards.filter(({ id, kind }) => !(kind === "fact" ? dealt : answered).has(id));
}

/**
 * The own cards that a draw tries before any other, group by group. In a game of own cards only, `isAll` says that it
 * stops there: a question then stands in for a kind that has run out, and questions come round again.
 */
export function ownChoices(
  world: World,
  token: EntityId,
  kind: CardKind,
  risk?: Risk,
): { groups: Card[][]; isAll: boolean } {
  const own = ownCardsOf(world, risk);
  if (own.length === 0) return { groups: [], isAll: false };
  const isOnly = world.components.OwnCards.isOnly[matchOf(world)];
  const kinds = [...FITTING[kind], ...(isOnly ? ANYWHERE : [])];
  const unmet = unmetOf(world, token, own);
  const again = isOnly ? own.filter((card) => card.kind !== "fact" && kinds.includes(card.kind)) : [];
  return {
    groups: [...kinds.map((each) => unmet.filter((card) => card.kind === each)), again],
    isAll: again.length > 0,
  };
}
