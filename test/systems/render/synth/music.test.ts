import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadContent } from "../../../../content/built-in";
import type { Tune } from "../../../../content/schema/sound";
import { scoreOf } from "../../../../content/score";
import { DEFAULT_SETTINGS } from "../../../../src/save/settings";
import { samplesIn } from "../../../../systems/render/synth/clip";
import { loudnessOf, peakOf, wrapAround } from "../../../../systems/render/synth/finish";
import { synthesise } from "../../../../systems/render/synth/synthesise";

const { sounds } = loadContent();
const BAR = 8;
const PERCUSSION = ["drum", "wood", "shaker"];

/** A tune as the player joins it up: each section starts under the last one's ring, and the first under the last. */
function perform(id: string) {
  const tune = sounds.get(id) as Tune;
  const clips = tune.sections.map((_, section) => synthesise(tune, section));
  const durationMs = clips.reduce((sum, clip) => sum + clip.durationMs, 0);
  const whole = new Float32Array(samplesIn(durationMs + 3000));
  let start = 0;
  for (const clip of clips) {
    clip.samples.forEach((sample, at) => (whole[start + at] += sample));
    start += samplesIn(clip.durationMs);
  }
  return { tune, clips, durationMs, samples: wrapAround(whole, start) };
}

const trail = perform("trail-music");
const tunes = [trail, perform("boss-music")];

/** How alike two stretches of sound are, from -1 to 1. */
function likeness(a: Float32Array, b: Float32Array) {
  let [ab, aa, bb] = [0, 0, 0];
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    ab += a[at] * b[at];
    aa += a[at] * a[at];
    bb += b[at] * b[at];
  }
  return ab / Math.sqrt(aa * bb);
}

test("S.02 the travelling tune runs for over 90 seconds, and no section of either tune sounds like another", () => {
  assert.ok(trail.durationMs > 90_000);
  for (const { tune, clips } of tunes) {
    for (const [index, clip] of clips.entries()) {
      for (const earlier of clips.slice(0, index)) {
        assert.ok(likeness(clip.samples, earlier.samples) < 0.95, `${tune.id} repeats itself in section ${index}`);
      }
    }
  }
});

test("S.02 the music never clips, clicks between sections or falls silent, even as it starts again", () => {
  for (const { tune, clips, samples } of tunes) {
    assert.ok(peakOf(samples) < 0.5, tune.id);
    for (const clip of clips) assert.ok(Math.abs(clip.samples[0]) + Math.abs(clip.samples.at(-1)!) < 0.001, tune.id);
    const second = samplesIn(1000);
    for (let at = 0; at + second < samples.length; at += second / 2) {
      assert.ok(peakOf(samples.subarray(at, at + second)) > 0.03, `${tune.id} at ${at / second} s`);
    }
  }
});

test("S.02 by default the music at its loudest is under the effects", () => {
  const { musicVolume, effectsVolume } = DEFAULT_SETTINGS;
  const loudest = Math.max(...tunes.map(({ samples }) => loudnessOf(samples))) * musicVolume;
  for (const id of ["button", "step", "card", "right", "wrong"]) {
    assert.ok(loudnessOf(synthesise(sounds.get(id)!).samples) * effectsVolume > loudest, id);
  }
});

test("S.02 every section has a melody, chords and a bass, and the notes on its strong beats fit their chords", () => {
  for (const { tune } of tunes) {
    for (const section of tune.sections.keys()) {
      const pitched = scoreOf(tune, section).lines.filter(({ layer }) => !PERCUSSION.includes(layer.instrument));
      const chords = pitched.find(({ notes }) => notes[0].step === notes[2]?.step);
      assert.ok(chords && pitched.length >= 3, `${tune.id}, section ${section}`);
      assert.ok(pitched.some(({ layer }) => ["bass", "tuba"].includes(layer.instrument)));
      const barOf = (step: number) => Math.floor(step / BAR);
      const strong = pitched.flatMap(({ notes }) =>
        notes.filter((note) => note.step % 4 === 0 && note.pitch === note.endPitch),
      );
      const outside = strong.filter(
        (note) =>
          !chords.notes.some(({ step, pitch }) => barOf(step) === barOf(note.step) && (pitch - note.pitch) % 12 === 0),
      );
      assert.equal(outside, [], `${tune.id}, section ${section}`);
    }
  }
});

test.run();
