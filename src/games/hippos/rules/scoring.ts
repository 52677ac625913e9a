import type { CatchKind, Rule } from "./frame";
import { isTrap, type Thing } from "./vocabulary";

const POINTS: Record<CatchKind, number> = { correct: 1, forbidden: -1, wrong: 0, early: 0, trap: 0 };

/** What catching a thing comes to under a rule. With only a "don't eat", every other food is correct. */
export function outcomeOf({ eat, avoid }: Rule, thing: Thing): CatchKind {
  if (isTrap(thing)) return "trap";
  if (thing === avoid) return "forbidden";
  if (eat) return thing === eat ? "correct" : "wrong";
  return avoid ? "correct" : "early";
}

/** The change that a catch makes to a score, which never goes under nothing. */
export const pointsFor = (outcome: CatchKind, score: number): number => Math.max(0, score + POINTS[outcome]) - score;
