import type { InstrumentName } from "../../../content/notation";

/** A sine wave at `ratio` times the note's frequency. It falls to about a third in `decayMs`, or holds without one. */
export type Overtone = readonly [ratio: number, gain: number, decayMs?: number];

/** How an instrument sounds: a few sine waves, and noise in a band around the note. */
export interface Instrument {
  attackMs: number;
  /** How long it takes to fade once its steps are over. */
  releaseMs: number;
  overtones: readonly Overtone[];
  /** A greater `narrowness` makes the noise more like a whistle. */
  noise?: { gain: number; narrowness: number; decayMs?: number };
  /** The depth of a singer's vibrato, which sets in on longer notes. */
  vibratoSemitones?: number;
  /** How far from the note it starts, before it settles in a few hundredths of a second. */
  scoopSemitones?: number;
}

/** Every instrument is built from sine waves and filtered noise, so none can buzz. */
// prettier-ignore
export const SOUND_OF: Record<InstrumentName, Instrument> = {
  marimba: { attackMs: 2, releaseMs: 380, overtones: [[1, 1, 230], [4, 0.26, 45], [9.8, 0.05, 14]] },
  pluck: { attackMs: 3, releaseMs: 130, overtones: [[1, 0.8, 340], [2, 0.42, 190], [3, 0.24, 110], [4, 0.11, 70], [5, 0.06, 45]] },
  bell: { attackMs: 2, releaseMs: 800, overtones: [[1, 0.85, 420], [2, 0.16, 260], [3.01, 0.1, 130], [5.4, 0.04, 45]] },
  flute: { attackMs: 28, releaseMs: 80, overtones: [[1, 0.62], [2, 0.14, 700], [3, 0.05, 400]], noise: { gain: 0.06, narrowness: 3, decayMs: 120 }, vibratoSemitones: 0.13, scoopSemitones: -0.3 },
  reed: { attackMs: 18, releaseMs: 60, overtones: [[1, 0.55], [2, 0.07], [3, 0.26, 1200], [5, 0.1, 600], [7, 0.03, 300]], vibratoSemitones: 0.07, scoopSemitones: -0.4 },
  strings: { attackMs: 220, releaseMs: 380, overtones: [[1, 0.4], [1.004, 0.16], [2, 0.16], [2.994, 0.07]] },
  bass: { attackMs: 6, releaseMs: 70, overtones: [[1, 0.8, 520], [2, 0.5, 300], [3, 0.26, 170], [4, 0.12, 100]] },
  tuba: { attackMs: 22, releaseMs: 60, overtones: [[1, 0.45], [2, 0.42, 900], [3, 0.32, 500], [4, 0.2, 320], [5, 0.11, 220], [6, 0.05, 160]], scoopSemitones: -1.2 },
  sine: { attackMs: 6, releaseMs: 50, overtones: [[1, 0.7]] },
  wood: { attackMs: 1, releaseMs: 90, overtones: [[1, 1, 26], [2.57, 0.3, 11]], noise: { gain: 0.25, narrowness: 1, decayMs: 6 } },
  drum: { attackMs: 2, releaseMs: 200, overtones: [[1, 1, 85], [2.3, 0.22, 35]], scoopSemitones: 11 },
  breath: { attackMs: 60, releaseMs: 160, overtones: [], noise: { gain: 0.7, narrowness: 0.8 } },
  wind: { attackMs: 200, releaseMs: 400, overtones: [], noise: { gain: 0.7, narrowness: 6 } },
  shaker: { attackMs: 5, releaseMs: 70, overtones: [], noise: { gain: 0.8, narrowness: 1.2, decayMs: 30 } },
};
