import { samplesIn } from "./clip";

/** How long the room rings on after the last note. */
export const ECHO_MS = 700;

const WALLS_MS = [31.3, 37.9, 43.1, 53.7];
const DIFFUSERS_MS = [5.3, 1.9];
const LOUDNESS_WINDOW_MS = 100;

/** Puts the samples in a small wooden room: Schroeder's damped comb filters, then all-pass filters. */
export function addEcho(samples: Float32Array, amount: number): void {
  const room = new Float32Array(samples.length);
  for (const delayMs of WALLS_MS) {
    const line = new Float32Array(samplesIn(delayMs));
    const feedback = 0.001 ** (delayMs / (1.2 * ECHO_MS));
    for (let at = 0, tap = 0, damped = 0; at < samples.length; at++) {
      damped += 0.6 * (line[tap] - damped);
      room[at] += damped;
      line[tap] = samples[at] + feedback * damped;
      if (++tap === line.length) tap = 0;
    }
  }
  for (const delayMs of DIFFUSERS_MS) {
    const line = new Float32Array(samplesIn(delayMs));
    for (let at = 0, tap = 0; at < room.length; at++) {
      const fed = room[at] + 0.6 * line[tap];
      room[at] = line[tap] - 0.6 * fed;
      line[tap] = fed;
      if (++tap === line.length) tap = 0;
    }
  }
  const fadeLength = samplesIn(ECHO_MS / 4);
  for (let at = 0; at < samples.length; at++) {
    samples[at] += 0.25 * amount * room[at] * Math.min(1, (samples.length - 1 - at) / fadeLength);
  }
}

/** Folds whatever rings past a loop's end onto its start, so that it has no seam. */
export function wrapAround(samples: Float32Array, length: number): Float32Array<ArrayBuffer> {
  const loop = new Float32Array(length);
  for (let at = 0; at < samples.length; at++) loop[at % length] += samples[at];
  return loop;
}

/** The largest sample, either way from zero. */
export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

/** The root mean square of the loudest tenth of a second. Treble counts for more, as it does to the ear. */
export function loudnessOf(samples: Float32Array): number {
  const width = samplesIn(LOUDNESS_WINDOW_MS);
  const powerAt = (at: number): number => (at < 1 ? 0 : (3 * samples[at] - 2 * samples[at - 1]) ** 2);
  let [energy, most] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    energy += powerAt(at) - powerAt(at - width);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / width);
}
