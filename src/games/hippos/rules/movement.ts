import { withinReach } from "./edges";
import type { Trap } from "./vocabulary";

/** A hippo's speed in units a second. */
export const HIPPO_SPEED = 520;

const SPEED_IN_TROUBLE: Record<Trap, number> = { burn: 1, freeze: 0, grow: 0.25 };

/**
 * Where a hippo is after sliding towards its aim for a time. A child's keys, finger and buttons and a bot all move a
 * hippo only by its aim. The server and the child's screen both run this, and so come to rest at the same place.
 */
export function slide(at: number, aim: number, trouble: Trap | null, elapsedMs: number): number {
  const most = (HIPPO_SPEED * (trouble ? SPEED_IN_TROUBLE[trouble] : 1) * elapsedMs) / 1000;
  return at + Math.max(-most, Math.min(most, withinReach(aim) - at));
}
