/** How a battle ends, for the party. */
export type Ending = "victory" | "defeat";

/** What one side is doing. The side that has won plays `victory`, and the other `defeat`. */
export type Animation = "idle" | "attack" | "hurt" | Ending;

/** How a battle stands. */
export interface Standing {
  partyHealth: number;
  enemyHealth: number;
  /** The place in the party of whoever has the turn, or null if nobody has. */
  active: number | null;
  outcome: Ending | null;
}

/** One stretch of the show, with the standing that is seen during it. */
export interface Beat extends Standing {
  party: Animation;
  enemy: Animation;
  durationMs: number;
  sound?: string;
}

/** How long an attack takes to land. */
export const ATTACK_MS = 900;
const HURT_MS = 900;
const ENDING_MS = 2800;

/** What is shown while nothing happens. */
export function restingBeat(standing: Standing): Beat {
  const { outcome } = standing;
  if (!outcome) return { ...standing, party: "idle", enemy: "idle", durationMs: 0 };
  return { ...standing, party: outcome, enemy: outcome === "victory" ? "defeat" : "victory", durationMs: 0 };
}

/** The beats that lead from one standing to the next. Several points lost at once, as after a lost connection, are one blow. */
export function beatsBetween(before: Standing, after: Standing): Beat[] {
  const beats: Beat[] = [];
  // The turn passes with the answer, so the blow belongs to whoever had it before.
  let seen = restingBeat({ ...before, active: before.active ?? after.active, outcome: null });
  if (after.enemyHealth < before.enemyHealth) {
    beats.push({ ...seen, party: "attack", durationMs: ATTACK_MS, sound: "quests-gust" });
    seen = { ...seen, enemyHealth: after.enemyHealth };
    beats.push({ ...seen, enemy: "hurt", durationMs: HURT_MS, sound: "quests-hit" });
  }
  if (after.partyHealth < before.partyHealth) {
    beats.push({ ...seen, enemy: "attack", durationMs: ATTACK_MS, sound: "quests-roar" });
    seen = { ...seen, partyHealth: after.partyHealth };
    beats.push({ ...seen, party: "hurt", durationMs: HURT_MS, sound: "quests-cough" });
  }
  if (after.outcome && after.outcome !== before.outcome) {
    beats.push({ ...restingBeat(after), durationMs: ENDING_MS, sound: `quests-${after.outcome}` });
  }
  return beats;
}
