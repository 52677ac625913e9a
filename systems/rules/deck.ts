import type { EntityId } from "bitecs";
import type { Card } from "../../content/schema/card";
import type { CardKind, Level, Risk } from "../../content/vocabulary";
import { pick } from "../../components/random";
import type { World } from "../../components/world";
import { matchOf } from "./lookup";
import { isInPlay, ownCardsOf, ownChoices } from "./own-cards";

/** The cards that one draw chooses among. */
export interface Pool {
  kind: CardKind;
  level: Level;
  risk?: Risk;
}

/** Those of some cards that pass a test, or all of them if none does. */
function preferring(cards: Card[], test: (card: Card) => unknown): Card[] {
  const passed = cards.filter(test);
  return passed.length > 0 ? passed : cards;
}

function cardsOf(world: World, token: EntityId, { kind, level, risk }: Pool, inHand: readonly string[]): Card[] {
  const isAtLevel = (card: Card) => !card.level || card.level === level;
  const isFree = ({ id }: Card) => !inHand.includes(id);
  const { groups, isAll } = ownChoices(world, token, kind, risk);
  const first = groups.find((group) => group.some(isFree));
  if (first || isAll) return preferring(first?.filter(isFree) ?? [], isAtLevel);

  const own = new Set(ownCardsOf(world));
  const ofKind = [...world.content.cards.values()].filter((card) => card.kind === kind && isInPlay(world, card, risk));
  const others = preferring(ofKind, (card) => !own.has(card));
  return preferring(others, isAtLevel).filter(isFree);
}

/**
 * Deals a player an own card that they have not met, or else one that this game has not dealt, putting the pool back
 * once it is used up. Cards that this device has not seen, or has missed, come first, and the board's own first among
 * those. It gives null when a pack has left the pool with nothing but the cards `inHand`.
 */
export function deal(world: World, token: EntityId, pool: Pool, inHand: readonly string[] = []): Card | null {
  const { Deck } = world.components;
  const deck = matchOf(world);
  const cards = cardsOf(world, token, pool, inHand);
  if (cards.length === 0) return null;

  const dealt = new Set(Deck.dealt[deck]);
  if (cards.every(({ id }) => dealt.has(id))) for (const { id } of cards) dealt.delete(id);
  const known = new Set(Deck.seen[deck]);
  for (const id of Deck.missed[deck]) known.delete(id);
  const left = cards.filter(({ id }) => !dealt.has(id));
  const fresh = left.filter(({ id }) => !known.has(id));
  const local = fresh.filter(({ board }) => board);

  const card = pick(world.random, [local, fresh].find((some) => some.length > 0) ?? left);
  Deck.dealt[deck] = [...dealt, card.id];
  return card;
}

/** Deals a player several different cards, or as many as there are. */
export function dealHand(
  world: World,
  token: EntityId,
  pool: Pool,
  count: number,
  inHand: readonly string[] = [],
): string[] {
  const hand: string[] = [];
  while (hand.length < count) {
    const card = deal(world, token, pool, [...inHand, ...hand]);
    if (!card) break;
    hand.push(card.id);
  }
  return hand;
}
