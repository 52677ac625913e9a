import type { Standing } from "./script";

/** How much smog there is: 1 at the start, 0 only once the enemy is beaten, and most when it has won. */
export function smogOf({ enemyHealth, outcome }: Standing, enemyMost: number): number {
  if (outcome) return outcome === "defeat" ? 1.4 : 0;
  return 0.2 + (0.8 * enemyHealth) / Math.max(1, enemyMost);
}

/** How thick that smog is, from 0 to 1, some share of the way from the party to the enemy. It draws back towards the enemy. */
export function thicknessOf(smog: number, across: number): number {
  return smog === 0 ? 0 : Math.min(1, Math.max(0, smog * 1.35 - (1 - across) * 0.85));
}
