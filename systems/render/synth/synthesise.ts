import { createRandom, nextBetween, type Random } from "../../../components/random";
import type { Sound } from "../../../content/schema/sound";
import { scoreOf, type Track } from "../../../content/score";
import { samplesIn, type Clip } from "./clip";
import { addEcho, ECHO_MS, loudnessOf, peakOf, wrapAround } from "./finish";
import { addNote, ringingMs, type Note } from "./voice";

/** The most that any sound of each kind can reach, whatever its data says. Full scale is 1. */
export const CEILINGS = {
  effect: { loudness: 0.16, peak: 0.45 },
  loop: { loudness: 0.045, peak: 0.15 },
  music: { loudness: 0.11, peak: 0.35 },
} as const;

/** Sections of a tune share one gain, so that a quiet one stays quiet. Other sounds are raised to their ceiling. */
const MUSIC_GAIN = 0.105;

function notesOf({ layer, notes, steps, stepMs, repeats }: Track, swing: number, random: Random): Note[] {
  const { volume = 1, transpose = 0, scatter = 0 } = layer;
  const timeOf = (step: number): number => (step + (step % 2) * swing) * stepMs;
  return Array.from({ length: repeats }, (_, repeat) => repeat * steps).flatMap((first) =>
    notes.map((note) => {
      const startMs = timeOf(first + note.step);
      const shift = transpose + scatter * nextBetween(random, -7, 7);
      return {
        layer,
        startMs: startMs + scatter * nextBetween(random, 0, stepMs),
        heldMs: timeOf(first + note.step + note.steps) - startMs,
        pitch: note.pitch + shift,
        endPitch: note.endPitch + shift,
        gain: volume * note.strength * (1 - scatter * nextBetween(random, 0, 1)),
      };
    }),
  );
}

function setLevel(samples: Float32Array, { kind, volume = 1 }: Sound): void {
  const peak = peakOf(samples);
  if (peak < 1e-6) return void samples.fill(0);
  const ceiling = CEILINGS[kind];
  const most = Math.min(ceiling.peak / peak, ceiling.loudness / loudnessOf(samples));
  const gain = volume * (kind === "music" ? Math.min(most, MUSIC_GAIN) : most);
  for (let at = 0; at < samples.length; at++) samples[at] *= gain;
}

/** Renders an effect, a loop or one section of a tune. The same data always gives the same samples. */
export function synthesise(sound: Sound, section = 0): Clip {
  const { lines, durationMs } = scoreOf(sound, section);
  const random = createRandom(sound.id, section);
  const swing = (sound.kind === "music" && sound.swing) || 0;
  const notes = lines.flatMap((line) => notesOf(line, swing, random)).filter(({ startMs }) => startMs < durationMs);
  for (const note of notes) note.heldMs = Math.min(note.heldMs, durationMs - note.startMs);

  const endMs = Math.max(durationMs, ...notes.map((note) => note.startMs + ringingMs(note)));
  let samples = new Float32Array(samplesIn(endMs + (sound.echo ? ECHO_MS : 0)));
  for (const note of notes) addNote(samples, note, random);
  if (sound.echo) addEcho(samples, sound.echo);
  if (sound.kind === "loop") samples = wrapAround(samples, samplesIn(durationMs));
  setLevel(samples, sound);
  return { samples, durationMs };
}
