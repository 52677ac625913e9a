import * as v from "valibot";
import { scoreOf, sectionCount } from "../score";
import { SoundShapeSchema, type Sound } from "./sound";

/** The most notes in an effect, a loop or a section. With the limits on length, it bounds the synthesiser's work. */
export const MOST_NOTES = 600;

/** The least and the most seconds that an effect, a loop and a section of a tune may last. */
export const SECONDS = { effect: [0, 5], loop: [1, 12], music: [2, 20] } as const;

/** What a sound should have been, if it breaks a limit that no single field can state. */
function brokenLimit(sound: Sound): { message: string; input: unknown } | undefined {
  const missing = sound.kind === "music" && sound.sections.flat().find((part) => !Object.hasOwn(sound.parts, part));
  if (missing) return { message: "sections that name the tune's own parts", input: missing };
  const [least, most] = SECONDS[sound.kind];
  for (let section = 0; section < sectionCount(sound); section++) {
    const { lines, durationMs } = scoreOf(sound, section);
    const where = sound.kind === "music" ? `sections[${section}]` : `the ${sound.kind}`;
    const seconds = durationMs / 1000;
    if (seconds < least || seconds > most) {
      return { message: `${where} to last ${least} to ${most} seconds`, input: seconds };
    }
    const notes = lines.reduce((sum, line) => sum + line.notes.length * line.repeats, 0);
    if (notes > MOST_NOTES) return { message: `${where} to play at most ${MOST_NOTES} notes`, input: notes };
  }
}

/** A synthesised effect, a place's loop or a tune. */
export const SoundSchema = v.pipe(
  SoundShapeSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    const broken = dataset.typed && !dataset.issues && brokenLimit(dataset.value);
    if (broken) addIssue(broken);
  }),
);
