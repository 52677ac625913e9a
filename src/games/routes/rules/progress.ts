import type { RouteLevel } from "../../../../content/schema/route";
import type { Checkpoint } from "./checkpoint";

/** The best that has been done on a level, and the ids of the goals that have been reached. */
export interface LevelRecord {
  id: string;
  score: number;
  rating: number;
  goals: string[];
}

/** What is being played: a level by its id, the open map, or with null the map of levels. */
export type Playing = { level: string } | "open" | null;

/** The open map that has been reached, the points won on the way, and how far that map has been crossed. */
export interface Voyage {
  seed: number;
  depth: number;
  score: number;
  checkpoint: Checkpoint | null;
}

/** All that Star Routes remembers. */
export interface Progress {
  playing: Playing;
  records: LevelRecord[];
  /** One for each level that has been left part of the way through. */
  checkpoints: (Checkpoint & { level: string })[];
  voyage: Voyage | null;
}

/** The progress of a new player. */
export const NO_PROGRESS: Progress = { playing: null, records: [], checkpoints: [], voyage: null };

/** Records with one for each level, which holds the best of all those given for it. */
export function bestRecords(records: readonly LevelRecord[]): LevelRecord[] {
  const best = new Map<string, LevelRecord>();
  for (const record of records) {
    const { id, score, rating, goals } = best.get(record.id) ?? record;
    best.set(id, {
      id,
      score: Math.max(score, record.score),
      rating: Math.max(rating, record.rating),
      goals: [...new Set([...goals, ...record.goals])],
    });
  }
  return [...best.values()];
}

/** Progress with a level's checkpoint replaced, or with null removed. */
export function withCheckpoint(progress: Progress, level: string, checkpoint: Checkpoint | null): Progress {
  const others = progress.checkpoints.filter((other) => other.level !== level);
  return { ...progress, checkpoints: checkpoint ? [...others, { ...checkpoint, level }] : others };
}

/** Progress with a step of its voyage, unless another tab has gone deeper or begun a new one. */
export function withVoyageStep(progress: Progress, voyage: Voyage): Progress {
  const kept = progress.voyage ?? voyage;
  return kept.seed === voyage.seed && kept.depth <= voyage.depth ? { ...progress, voyage } : progress;
}

/** A way on the map of levels, from a goal to the level that it opens. */
export interface Link {
  from: RouteLevel;
  to: RouteLevel;
  isOpen: boolean;
}

/** Every way between levels. */
export function linksOf(levels: ReadonlyMap<string, RouteLevel>, records: readonly LevelRecord[]): Link[] {
  return [...levels.values()].flatMap((from) => {
    const reached = records.find(({ id }) => id === from.id)?.goals ?? [];
    return from.planets.flatMap(({ id, opens }) => {
      const to = opens && levels.get(opens);
      return to ? [{ from, to, isOpen: reached.includes(id) }] : [];
    });
  });
}

/** Whether a level can be played: no way leads to it, or one that does is open. */
export function isUnlocked(level: RouteLevel, links: readonly Link[]): boolean {
  const ways = links.filter(({ to }) => to === level);
  return ways.length === 0 || ways.some(({ isOpen }) => isOpen);
}
