import type { Layer, Sound } from "./schema/sound";
import { readPhrase, type Phrase } from "./notation";

/** A layer laid out in time: its phrase plays `repeats` times over. */
export interface Track extends Phrase {
  layer: Layer;
  stepMs: number;
  repeats: number;
}

/** What is rendered in one piece: an effect, a loop or one section of a tune. */
export interface Score {
  lines: Track[];
  durationMs: number;
}

function layersOf(sound: Sound, section: number): Layer[] {
  return sound.kind === "music" ? sound.sections[section].map((part) => sound.parts[part]) : sound.layers;
}

/** Lays out a sound. It lasts as long as its longest layer; in a loop or a tune, shorter layers repeat to fill that. */
export function scoreOf(sound: Sound, section = 0): Score {
  const phrases = layersOf(sound, section).map((layer) => ({
    ...readPhrase(layer.notes),
    layer,
    stepMs: layer.stepMs ?? sound.stepMs,
  }));
  const durationMs = Math.max(...phrases.map(({ steps, stepMs }) => steps * stepMs));
  const lines = phrases.map((phrase) => ({
    ...phrase,
    repeats: sound.kind === "effect" ? 1 : Math.ceil(durationMs / (phrase.steps * phrase.stepMs)),
  }));
  return { lines, durationMs };
}

/** How many pieces a sound is rendered in. */
export function sectionCount(sound: Sound): number {
  return sound.kind === "music" ? sound.sections.length : 1;
}
