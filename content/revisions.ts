// Tells when an imported card is a new version of another. A teacher's sheet has no ids, so that goes by the words.
import { wordingsOf } from "./check/repeats";
import type { Card } from "./schema/card";
import { BASE_LANGUAGE, inLanguage, type Text } from "./text";

/** How the id of every card starts that an import has named. */
export const IMPORTED_PREFIX = "q-";

/** The words that a sheet gave a text, whatever translations, capitals and punctuation it has gained since. */
export const gistOf = (text: Text = ""): string => wordingsOf(inLanguage(text, BASE_LANGUAGE))[0];

const keyOf = ({ answers }: Card): string => gistOf(answers.find(({ correct }) => correct)?.text);
const offers = ({ answers }: Card, gist: string): boolean => answers.some(({ text }) => gistOf(text) === gist);

/** For two cards that ask the same: whether each offers the other's right answer, and marks it wrong. */
export function contradicts(a: Card, b: Card): boolean {
  return keyOf(a) !== keyOf(b) && offers(a, keyOf(b)) && offers(b, keyOf(a));
}

const clashes = (a: Card, b: Card): boolean => keyOf(a) === keyOf(b) || contradicts(a, b);

/** For two cards that ask the same: the share of answers that both offer, and 1 more if they cannot both be dealt. */
function likeness(a: Card, b: Card): number {
  const shared = a.answers.filter(({ text }) => offers(b, gistOf(text))).length;
  return shared / Math.max(a.answers.length, b.answers.length, 1) + Number(clashes(a, b));
}

/** Cards by the {@link gistOf} their question. */
export function byQuestion(cards: Iterable<Card>): Map<string, Card[]> {
  const groups = new Map<string, Card[]>();
  for (const card of cards) {
    const gist = gistOf(card.text);
    if (!groups.get(gist)?.push(card)) groups.set(gist, [card]);
  }
  return groups;
}

/** Past this many cards that ask the same, as "Which is true?" might, only ids tell versions apart. */
export const MOST_ALIKE = 50;

/**
 * By the id of a newer card, the older imported cards that it revises, its own earlier version first. That one asks the
 * same, and has the same right answer or half of its answers. The others would repeat or contradict it.
 */
export function revisionsOf(older: readonly Card[], newer: readonly Card[]): Map<string, Card[]> {
  const isImported = ({ id, hidden }: Card) => id.startsWith(IMPORTED_PREFIX) && !hidden;
  const [olderIds, newerIds] = [older, newer].map((cards) => new Set(cards.map(({ id }) => id)));
  const candidates = byQuestion(older.filter((card) => isImported(card) && !newerIds.has(card.id)));
  const revised = new Map<string, Card[]>();
  for (const [question, cards] of byQuestion(newer.filter(isImported))) {
    const left = new Set(candidates.get(question));
    if (left.size * cards.length > MOST_ALIKE ** 2) continue;
    const pairs = cards
      .flatMap((card) => [...left].map((old) => ({ card, old, score: likeness(card, old) })))
      .sort((a, b) => b.score - a.score);
    for (const { card, old, score } of pairs) {
      if (score < 0.5 || olderIds.has(card.id) || revised.has(card.id)) continue;
      if (left.delete(old)) revised.set(card.id, [old]);
    }
    for (const { card, old } of pairs) {
      if (clashes(card, old) && left.delete(old)) revised.set(card.id, [...(revised.get(card.id) ?? []), old]);
    }
  }
  return revised;
}

/** The older cards, with those that a newer one revises hidden. They stay, since a saved game may name them. */
export function hideRevised(older: readonly Card[] = [], newer: readonly Card[] = []): Card[] {
  const revised = new Set([...revisionsOf(older, newer).values()].flat());
  return older.map((card) => (revised.has(card) ? { ...card, hidden: true } : card));
}
