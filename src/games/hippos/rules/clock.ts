import { STEP_MS } from "./vocabulary";

/** After a stall the pond loses the time, rather than rush to make it up. */
const MOST_OWED_MS = 250;

/** Makes a function that is told how much time has passed, and gives how many fixed steps are due. */
export function createStepClock(): (elapsedMs: number) => number {
  // Half a step in hand, so that a screen at the same rate gets one step in every frame, and not none and then two.
  let owedMs = STEP_MS / 2;
  return (elapsedMs) => {
    owedMs = Math.min(MOST_OWED_MS, owedMs + elapsedMs);
    const steps = Math.floor(owedMs / STEP_MS);
    owedMs -= steps * STEP_MS;
    return steps;
  };
}
