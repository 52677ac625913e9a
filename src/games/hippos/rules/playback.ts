import type { FloatFrame, Frame } from "./frame";
import { STEP_MS } from "./vocabulary";

/** How far the picture is kept behind the newest frame, so that a late one is not missed. */
const BEHIND_MS = 150;
/** Each frame that still comes too late adds to that, up to a limit, and it wears off again by this share of the time. */
const PATIENCE = { stepMs: 30, mostMs: 250, wearing: 0.002 };
/** The picture runs at most this much faster or slower to keep that distance. */
const MOST_STRETCH = 0.12;
const SETTLING_MS = 600;
/** Further behind than this, as after an outage or in a hidden tab, it skips ahead. */
const LOST_MS = 1000;
/** Two frames further apart than this are not joined by motion. */
const LONGEST_GAP_MS = 300;

/** Turns frames that come unevenly into motion that is even. */
export interface Playback {
  add(frame: Frame): void;
  /** The picture some time after the last one, with the events that it has just passed. It is null until a frame comes. */
  advance(elapsedMs: number): Frame | null;
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

function between(before: Frame, after: Frame, tick: number): Frame {
  const share = after.tick > before.tick ? (tick - before.tick) / (after.tick - before.tick) : 0;
  const later = new Map(after.floats.map((float) => [float[0], float]));
  return {
    ...before,
    hippos: before.hippos.map((hippo, seat) => ({ ...hippo, at: mix(hippo.at, after.hippos[seat].at, share) })),
    floats: before.floats.map(([id, thing, x, y]): FloatFrame => {
      const [, , toX, toY] = later.get(id) ?? [id, thing, x, y];
      return [id, thing, mix(x, toX, share), mix(y, toY, share)];
    }),
  };
}

/** Makes the playback of one match. */
export function createPlayback(): Playback {
  let shown: Frame | undefined;
  let waiting: Frame[] = [];
  let tick = 0;
  let usualLagMs = BEHIND_MS;
  let behindMs = BEHIND_MS;
  return {
    add(frame) {
      const newest = waiting.at(-1) ?? shown;
      // Another process that takes a match over goes on from a moment ago.
      const gapMs = newest ? (frame.tick - newest.tick) * STEP_MS : Infinity;
      if (gapMs < 0 || gapMs > LONGEST_GAP_MS || (frame.tick - tick) * STEP_MS > LOST_MS) {
        [shown, waiting, usualLagMs] = [frame, [], behindMs];
        tick = frame.tick - behindMs / STEP_MS;
      } else if (gapMs > 0 && tick === newest?.tick) behindMs = Math.min(PATIENCE.mostMs, behindMs + PATIENCE.stepMs);
      // A pond that is standing still sends the same tick again and again.
      if (waiting.at(-1)?.tick === frame.tick)
        frame = { ...frame, events: [...waiting.pop()!.events, ...frame.events] };
      waiting.push(frame);
    },
    advance(elapsedMs) {
      if (!shown) return null;
      const newest = (waiting.at(-1) ?? shown).tick;
      usualLagMs = mix(usualLagMs, (newest - tick) * STEP_MS, Math.min(1, elapsedMs / SETTLING_MS));
      behindMs = Math.max(BEHIND_MS, behindMs - elapsedMs * PATIENCE.wearing);
      const stretch = Math.max(-MOST_STRETCH, Math.min(MOST_STRETCH, (usualLagMs - behindMs) / SETTLING_MS));
      tick = Math.min(newest, tick + (elapsedMs * (1 + stretch)) / STEP_MS);
      const passed = waiting.filter((frame) => frame.tick <= tick);
      waiting = waiting.slice(passed.length);
      shown = passed.at(-1) ?? shown;
      return { ...between(shown, waiting[0] ?? shown, tick), events: passed.flatMap(({ events }) => events) };
    },
  };
}
