import { nextBetween, type Random } from "../../../../components/random";

/** How long a spin lasts. */
export const SPIN_MS = 3200;

/** How many pegs stand around the globe. Each clicks as it passes the pointer. */
export const PEGS = 12;

/** How far the globe turns, and the latitude that it ends facing, in degrees. */
export interface Spin {
  degrees: number;
  latitude: number;
}

/** A spin of two to three turns. It knows nothing of the country, so where it stops tells nothing. */
export function dealSpin(random: Random): Spin {
  return { degrees: nextBetween(random, 720, 1080), latitude: nextBetween(random, -10, 30) };
}

/** The share of its way that a spin has gone, at a share of its time. */
export const slowing = (share: number): number => 1 - (1 - share) ** 3;

/** How many pegs have passed the pointer at an angle. */
export const pegsPassed = (degrees: number): number => Math.floor((degrees * PEGS) / 360);
