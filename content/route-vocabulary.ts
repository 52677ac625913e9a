/** The colours of fuel cells and of arcs. */
export const FUELS = ["red", "blue", "green", "yellow"] as const;
/** One of {@link FUELS}. */
export type Fuel = (typeof FUELS)[number];

/** The power-ups that stop the probe and put a choice to the player. */
export const QUESTIONS = ["spare", "warp", "eject"] as const;
/** One of {@link QUESTIONS}. */
export type Question = (typeof QUESTIONS)[number];

/** What the probe picks up by landing, once. */
export const PICKUPS = ["star", "sample", "blower", ...QUESTIONS] as const;

/** All that a planet can hold or be. */
export const FEATURES = [...PICKUPS, "smog", "dock", "goal"] as const;
/** One of {@link FEATURES}. */
export type PlanetItem = (typeof FEATURES)[number];

/** Whether a feature is one of some list. */
export function isAmong<Kind extends PlanetItem>(
  kinds: readonly Kind[],
  feature: PlanetItem | undefined,
): feature is Kind {
  return kinds.includes(feature as Kind);
}

/** The most cells in a fuel bar. */
export const MOST_CELLS = 10;
/** The most planets in a level: each is known by a letter. */
export const MOST_PLANETS = 26;

/** What a finished flight is scored by. */
export interface Tally {
  hops: number;
  stars: number;
  samples: number;
}

/** The points for each part of a flight. The trip is worth less with every hop, down to `leastTrip`. */
export const POINTS = { trip: 2000, hop: 50, leastTrip: 100, star: 100, sample: 500 };

/** The points for a trip of so many hops. */
export function tripPoints(hops: number): number {
  return Math.max(POINTS.leastTrip, POINTS.trip - hops * POINTS.hop);
}

/** A finished flight's score. */
export function scoreOf({ hops, stars, samples }: Tally): number {
  return tripPoints(hops) + stars * POINTS.star + samples * POINTS.sample;
}

/** A score this close to the best still earns two stars. */
const NEAR_BEST = 6 * POINTS.hop;

/** From one to three stars, by the best score that the solver found. */
export function ratingOf(score: number, best: number): number {
  return score >= best ? 3 : score >= best - NEAR_BEST ? 2 : 1;
}
