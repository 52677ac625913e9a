import type { RouteLevel } from "../schema/route";
import { createMachine, type Choice, type SolverStep, type Position } from "./moves";
import { scoreOf, type Fuel } from "../route-vocabulary";

/** The most positions that one search looks at. */
export const MOST_POSITIONS = 50_000;

/** One flight of a plan: the cells to add to the bar, and the answers to its power-ups. A dock begins the next. */
export interface Leg {
  cells: Fuel[];
  choices: Choice[];
}

/** The best way to one goal. */
export interface Plan {
  goal: number;
  score: number;
  hops: number;
  legs: Leg[];
}

/** The best plan for each goal that can be reached, the best of all first. They prove nothing unless `isComplete`. */
export interface Search {
  plans: Plan[];
  isComplete: boolean;
  positions: number;
}

interface Visit extends SolverStep {
  before?: Visit;
}

const keyOf = ({ at, taken, queued, room, stock, asks }: Position): string =>
  `${at} ${taken} ${queued} ${room} ${stock} ${asks ?? ""}`;

function legsTo(level: RouteLevel, { before, cell, choice, isHop, to }: Visit): Leg[] {
  if (!before) return [{ cells: [], choices: [] }];
  const legs = legsTo(level, before);
  const leg = legs[legs.length - 1];
  if (cell) leg.cells.push(cell);
  if (choice !== undefined) leg.choices.push(choice);
  return isHop && level.planets[to.at].has === "dock" ? [...legs, { cells: [], choices: [] }] : legs;
}

/** Tries every flight from a position, fewest hops first, so that the first way found to a position is its best. */
export function solve(level: RouteLevel, from?: Position): Search {
  const machine = createMachine(level);
  const best = new Map<number, Plan>();
  const seen = new Set<string>();
  const result = (isComplete: boolean): Search => ({
    plans: [...best.values()].sort((a, b) => b.score - a.score),
    isComplete,
    positions: seen.size,
  });

  function finish(visit: Visit, hops: number): void {
    const { at: goal, taken } = visit.to;
    const score = scoreOf({ hops, stars: machine.count(taken, "star"), samples: machine.count(taken, "sample") });
    if (score > (best.get(goal)?.score ?? 0)) best.set(goal, { goal, score, hops, legs: legsTo(level, visit) });
  }

  let layer: Visit[] = [{ to: from ?? machine.launch(0, 0, []), isHop: false }];
  for (let hops = 0; layer.length > 0; hops++) {
    const next: Visit[] = [];
    // A move that is no hop joins the layer that is being read.
    for (const visit of layer) {
      const key = keyOf(visit.to);
      if (seen.has(key)) continue;
      if (seen.size === MOST_POSITIONS) return result(false);
      seen.add(key);
      if (machine.isWon(visit.to)) finish(visit, hops);
      else for (const move of machine.movesFrom(visit.to)) (move.isHop ? next : layer).push({ ...move, before: visit });
    }
    layer = next;
  }
  return result(true);
}
