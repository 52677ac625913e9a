import { type Beat, beatsBetween, restingBeat, type Standing } from "../../view/script";

/** What a beat player tells, and how it waits. */
export interface BeatListener {
  show(beat: Beat): void;
  /** The ending has played. */
  ended(): void;
  /** Calls back after a time, and returns a function that cancels that. */
  wait(durationMs: number, then: () => void): () => void;
}

/** Plays the changes of a battle one after another. */
export interface BeatPlayer {
  follow(standing: Standing): void;
  stop(): void;
}

/**
 * It keeps time by waiting and not by frames, so a battle also ends in a hidden tab or with no picture. What changes
 * during a blow is played after it. A battle that is already over plays its ending alone.
 */
export function createBeatPlayer(first: Standing, listener: BeatListener): BeatPlayer {
  let scripted: Standing = { ...first, outcome: null };
  let latest = first;
  let beats: Beat[] = [];
  let cancel: (() => void) | undefined;

  function advance(): void {
    cancel = undefined;
    if (beats.length === 0) [beats, scripted] = [beatsBetween(scripted, latest), latest];
    const beat = beats.shift();
    listener.show(beat ?? restingBeat(latest));
    if (!beat) return;
    cancel = listener.wait(beat.durationMs, () => {
      advance();
      if (beat.outcome) listener.ended();
    });
  }

  advance();
  return {
    follow(standing) {
      latest = standing;
      if (!cancel) advance();
    },
    stop: () => cancel?.(),
  };
}
