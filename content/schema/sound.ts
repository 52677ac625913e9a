import * as v from "valibot";
import { INSTRUMENTS, isNotation, type InstrumentName } from "../notation";
import { between, IdSchema, list, whole } from "./basics";

const MOST_LAYERS = 8;
const stepMs = whole(10, 12_000);

/** One instrument playing one line. */
export interface Layer {
  instrument: InstrumentName;
  notes: string;
  /** The length of a step, when it is not the sound's own. */
  stepMs?: number;
  /** Its weight against the other layers. */
  volume?: number;
  /** Semitones added to every note. */
  transpose?: number;
  attackMs?: number;
  releaseMs?: number;
  /** A waver in pitch, by `semitones`, and in strength, by `depth`. */
  wobble?: { hz: number; semitones?: number; depth?: number };
  /** How far each note's time, pitch and strength stray, for raindrops and crackles. */
  scatter?: number;
}

const LayerSchema: v.GenericSchema<Layer> = v.strictObject({
  instrument: v.picklist(INSTRUMENTS),
  notes: v.pipe(v.string(), v.maxLength(1500), v.check(isNotation, 'notes such as "C4 - E4+G4 . C5>G5"')),
  stepMs: v.optional(stepMs),
  volume: v.optional(between(0, 1)),
  transpose: v.optional(whole(-24, 24)),
  attackMs: v.optional(between(1, 4000)),
  releaseMs: v.optional(between(5, 1500)),
  wobble: v.optional(
    v.strictObject({ hz: between(0.05, 40), semitones: v.optional(between(0, 12)), depth: v.optional(between(0, 1)) }),
  ),
  scatter: v.optional(between(0, 1)),
});

const shared = { id: IdSchema, stepMs, volume: v.optional(between(0, 1)), echo: v.optional(between(0, 1)) };
const layers = list(LayerSchema, MOST_LAYERS, 1);

/** A sound, before its length and its number of notes are checked. */
export const SoundShapeSchema = v.variant("kind", [
  v.strictObject({ ...shared, kind: v.literal("effect"), layers }),
  v.strictObject({ ...shared, kind: v.literal("loop"), layers }),
  v.strictObject({
    ...shared,
    kind: v.literal("music"),
    swing: v.optional(between(0, 0.5)),
    parts: v.pipe(v.record(IdSchema, LayerSchema), v.maxEntries(64)),
    sections: list(list(IdSchema, MOST_LAYERS, 1), 32, 1),
  }),
]);

/** A synthesised effect, a place's loop or a tune. */
export type Sound = v.InferOutput<typeof SoundShapeSchema>;
/** A sound of the kind `music`. */
export type Tune = Extract<Sound, { kind: "music" }>;
