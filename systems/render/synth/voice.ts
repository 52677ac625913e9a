import { nextFloat, type Random } from "../../../components/random";
import type { Layer } from "../../../content/schema/sound";
import { SAMPLE_RATE, samplesIn } from "./clip";
import { SOUND_OF, type Instrument, type Overtone } from "./instruments";

/** A note placed in time. Pitches are MIDI numbers. */
export interface Note {
  layer: Layer;
  startMs: number;
  heldMs: number;
  pitch: number;
  endPitch: number;
  gain: number;
}

/** Pitch and strength are worked out once in this many samples, and strength is interpolated between. */
const BLOCK = 16;
const BLOCK_MS = (1000 * BLOCK) / SAMPLE_RATE;
const HIGHEST_CYCLES = 0.42;
const INAUDIBLE = 0.0005;
const TABLE_SIZE = 4096;
const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, index) => Math.sin((2 * Math.PI * index) / TABLE_SIZE));

/** A note's course, block by block: its frequency in cycles a sample, and its strength. */
interface Course {
  cycles: Float32Array;
  gains: Float32Array;
}

/** How long a note sounds, with its release. */
export function ringingMs({ layer, heldMs }: Note): number {
  return heldMs + (layer.releaseMs ?? SOUND_OF[layer.instrument].releaseMs) + 2 * BLOCK_MS;
}

/** Fades follow a quarter of a sine wave, so that noise keeps its power where a release overlaps an attack. */
const fade = (share: number): number => (share >= 1 ? 1 : share <= 0 ? 0 : Math.sin((share * Math.PI) / 2));

function courseOf(note: Note, instrument: Instrument): Course {
  const { heldMs, pitch, endPitch, gain } = note;
  const { attackMs = instrument.attackMs, releaseMs = instrument.releaseMs, wobble } = note.layer;
  const { vibratoSemitones = 0, scoopSemitones = 0 } = instrument;
  const blocks = Math.ceil((heldMs + releaseMs) / BLOCK_MS) + 1;
  const course = { cycles: new Float32Array(blocks), gains: new Float32Array(blocks) };
  for (let block = 0; block < blocks; block++) {
    const ms = block * BLOCK_MS;
    const waver = wobble ? Math.sin((2 * Math.PI * wobble.hz * ms) / 1000) : 0;
    let now = pitch + (endPitch - pitch) * Math.min(1, ms / heldMs) + waver * (wobble?.semitones ?? 0);
    if (scoopSemitones) now += scoopSemitones * Math.exp(-ms / 20);
    if (vibratoSemitones) now += vibratoSemitones * fade((ms - 150) / 300) * Math.sin(ms / 30);
    course.cycles[block] = (440 * Math.exp(((now - 69) * Math.LN2) / 12)) / SAMPLE_RATE;
    const envelope = fade(ms / attackMs) * fade((heldMs + releaseMs - ms) / releaseMs);
    course.gains[block] = gain * envelope * (1 - ((wobble?.depth ?? 0) * (1 - waver)) / 2);
  }
  return course;
}

function addOvertone(samples: Float32Array, { cycles, gains }: Course, overtone: Overtone): void {
  const [ratio, strength, decayMs = Infinity] = overtone;
  const decay = Math.exp(-BLOCK_MS / decayMs);
  let [level, gain, phase] = [strength, 0, 0];
  for (let block = 1, at = 0; block < gains.length && level > INAUDIBLE; block++) {
    level *= decay;
    const frequency = cycles[block] * ratio;
    const slope = ((frequency < HIGHEST_CYCLES ? gains[block] * level : 0) - gain) / BLOCK;
    const stride = frequency * TABLE_SIZE;
    for (const end = at + BLOCK; at < end; at++) {
      samples[at] += gain * SINE[phase & (TABLE_SIZE - 1)];
      phase += stride;
      gain += slope;
    }
    phase %= TABLE_SIZE;
  }
}

/** White noise through a state-variable band-pass filter, which stays stable while it sweeps, then a gentle low-pass. */
function addNoise(samples: Float32Array, course: Course, noise: Required<Instrument>["noise"], random: Random): void {
  const decay = Math.exp(-BLOCK_MS / (noise.decayMs ?? Infinity));
  let [level, gain, bandState, lowState, softened] = [noise.gain, 0, 0, 0, 0];
  for (let block = 1, at = 0; block < course.gains.length && level > INAUDIBLE; block++) {
    level *= decay;
    const tuning = Math.tan(Math.PI * Math.min(course.cycles[block], HIGHEST_CYCLES));
    const scale = 1 / (1 + tuning * (tuning + 1 / noise.narrowness));
    const softening = Math.min(1, 3 * tuning);
    // A lower or narrower band lets less of the noise through, which this makes up for.
    const slope = ((course.gains[block] * level) / Math.sqrt(tuning * scale * noise.narrowness) - gain) / BLOCK;
    for (const end = at + BLOCK; at < end; at++) {
      const band = scale * (bandState + tuning * (2 * nextFloat(random) - 1 - lowState));
      bandState = 2 * band - bandState;
      lowState += 2 * tuning * band;
      softened += softening * (band - softened);
      samples[at] += gain * softened;
      gain += slope;
    }
  }
}

/** Adds a note to samples that have room for it up to {@link ringingMs} after its start. */
export function addNote(samples: Float32Array, note: Note, random: Random): void {
  const instrument = SOUND_OF[note.layer.instrument];
  const course = courseOf(note, instrument);
  const fromStart = samples.subarray(samplesIn(note.startMs));
  for (const overtone of instrument.overtones) addOvertone(fromStart, course, overtone);
  if (instrument.noise) addNoise(fromStart, course, instrument.noise, random);
}
