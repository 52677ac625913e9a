import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import * as v from "valibot";
import { loadContent } from "../../../../content/built-in";
import { type Layer, type Sound } from "../../../../content/schema/sound";
import { SoundSchema } from "../../../../content/schema/sound-limits";
import { INSTRUMENTS } from "../../../../content/notation";
import { SAMPLE_RATE, samplesIn } from "../../../../systems/render/synth/clip";
import { loudnessOf, peakOf } from "../../../../systems/render/synth/finish";
import { CEILINGS, synthesise } from "../../../../systems/render/synth/synthesise";

const content = loadContent();
const rendered = (kind: Sound["kind"]) =>
  [...content.sounds.values()]
    .filter((sound) => sound.kind === kind)
    .map((sound) => ({ ...sound, ...synthesise(sound) }));
const effects = rendered("effect");
const loops = rendered("loop");

const play = (layer: Partial<Layer>) =>
  synthesise({ id: "test", kind: "effect", stepMs: 1000, layers: [{ instrument: "sine", notes: "A4", ...layer }] })
    .samples;

function hertzOf(samples: Float32Array, fromMs: number, toMs: number) {
  const part = samples.subarray(samplesIn(fromMs), samplesIn(toMs));
  const rises = part.filter((sample, at) => sample >= 0 && part[at - 1] < 0).length;
  return (rises * SAMPLE_RATE) / part.length;
}

test("notes are in tune, and follow a transposition and a slide", () => {
  for (const [layer, hertz] of [
    [{ notes: "A4" }, 440],
    [{ notes: "Bb3" }, 233.1],
    [{ notes: "F#6" }, 1480],
    [{ notes: "A4", transpose: 12 }, 880],
  ] as const) {
    assert.ok(Math.abs(hertzOf(play(layer), 0, 1000) - hertz) <= 1.5, layer.notes);
  }
  assert.ok(Math.abs(hertzOf(play({ notes: "A4>A6" }), 450, 550) - 880) <= 15);
});

test("a rest is silent and a hold goes on", () => {
  const samples = play({ notes: "A4 - . A4", stepMs: 200 });
  const peakIn = (fromMs: number, toMs: number) => peakOf(samples.subarray(samplesIn(fromMs), samplesIn(toMs)));
  assert.ok(peakIn(300, 400) > 0.1);
  assert.is(peakIn(470, 590), 0);
  assert.ok(peakIn(620, 700) > 0.1);
});

test("the same data gives the same samples", () => {
  const rain = content.sounds.get("rain")!;
  assert.ok(Buffer.from(synthesise(rain).samples.buffer).equals(Buffer.from(synthesise(rain).samples.buffer)));
});

test("every effect can be heard, stays far from clipping, and starts and ends without a click", () => {
  assert.ok(effects.length >= 36);
  for (const { id, samples } of effects) {
    assert.ok(loudnessOf(samples) > 0.01, `${id} is too quiet`);
    assert.ok(peakOf(samples) < 0.5, `${id} is too loud`);
    assert.ok(Math.abs(samples[0]) + Math.abs(samples.at(-1)!) < 0.001, `${id} clicks`);
  }
});

test("a wrong answer is gentler than a right one", () => {
  const loudness = (wanted: string) => loudnessOf(effects.find(({ id }) => id === wanted)!.samples);
  assert.ok(loudness("wrong") < 0.7 * loudness("right"));
});

test("S.03 the button's sound starts at once, and is over before it may play again", () => {
  const { samples } = effects.find(({ id }) => id === "button")!;
  assert.ok(peakOf(samples.subarray(0, samplesIn(5))) > 0.1);
  assert.ok(peakOf(samples.subarray(samplesIn(60))) < 0.001);
});

test("S.01 every loop joins its own start with no click and no gap", () => {
  assert.ok(loops.length >= 6);
  for (const { id, samples } of loops) {
    const width = samplesIn(50);
    const seam = Float32Array.of(...samples.subarray(-width), ...samples.subarray(0, width));
    const bends = seam.map((sample, at) => (at < 2 ? 0 : Math.abs(sample - 2 * seam[at - 1] + seam[at - 2])));
    const atSeam = Math.max(bends[width], bends[width + 1]);
    assert.ok(atSeam <= peakOf(bends.fill(0, width, width + 2)), `${id} clicks`);
    for (const side of [seam.subarray(0, width), seam.subarray(width)]) {
      assert.ok(peakOf(side) > 0.05 * peakOf(samples), `${id} has a gap`);
    }
  }
});

test("S.01 a place at its loudest is well under the effects that matter", () => {
  const loudest = Math.max(...loops.map(({ samples }) => loudnessOf(samples)));
  for (const { id, samples } of effects.filter(({ id }) => ["button", "right", "wrong", "card"].includes(id))) {
    assert.ok(loudnessOf(samples) > 1.5 * loudest, id);
  }
});

test("each caption belongs to a sound", () => {
  const captioned = [...content.strings.keys()].flatMap((key) => key.match(/^caption\.(.+)/)?.[1] ?? []);
  assert.ok(captioned.includes("traffic"));
  assert.equal(
    captioned.filter((id) => !content.sounds.has(id)),
    [],
  );
});

test("no sound that the schema accepts is louder than its ceiling, or anything but numbers", () => {
  const edge = (...values: number[]) => fc.constantFrom(...values);
  const step = fc.constantFrom(".", "-", "Cb1!", "B#8!", "C1>B8", "B8>C1?", "C4+C4+C4+C4!", "G7");
  const layer = fc.record(
    {
      instrument: fc.constantFrom(...INSTRUMENTS),
      notes: fc.array(step, { minLength: 1, maxLength: 6 }).map((steps) => steps.join(" ")),
      stepMs: edge(10, 77, 400),
      volume: edge(0, 1e-30, 1),
      transpose: edge(-24, 24),
      attackMs: edge(1, 4000),
      releaseMs: edge(5, 1500),
      wobble: fc.record({ hz: edge(0.05, 40), semitones: edge(0, 12), depth: edge(0, 1) }),
      scatter: edge(0, 1),
    },
    { requiredKeys: ["instrument", "notes"] },
  );
  const kind = fc.constantFrom("effect", "loop", "music");
  fc.assert(
    fc.property(kind, fc.array(layer, { minLength: 1, maxLength: 3 }), edge(0, 1), (kind, layers, echo) => {
      const parts = Object.fromEntries(layers.entries());
      const body = kind === "music" ? { parts, sections: [Object.keys(parts)], swing: 0.5 } : { layers };
      const parsed = v.safeParse(SoundSchema, { id: "wild", kind, stepMs: 700, echo, ...body });
      fc.pre(parsed.success);
      const { samples } = synthesise(parsed.output as Sound);
      assert.ok(peakOf(samples) <= CEILINGS[kind].peak * 1.001);
      assert.ok(loudnessOf(samples) <= CEILINGS[kind].loudness * 1.001);
    }),
    { seed: 7, numRuns: 80 },
  );
});

test.run();
