/** The instruments that a layer can name. `breath`, `wind` and `shaker` are noise, coloured by the note. */
export const INSTRUMENTS = [
  "marimba",
  "pluck",
  "bell",
  "flute",
  "reed",
  "strings",
  "bass",
  "tuba",
  "sine",
  "wood",
  "drum",
  "breath",
  "wind",
  "shaker",
] as const;
/** One of {@link INSTRUMENTS}. */
export type InstrumentName = (typeof INSTRUMENTS)[number];

/** One written note. Pitches are MIDI numbers, and differ when the note slides. */
export interface WrittenNote {
  step: number;
  steps: number;
  pitch: number;
  endPitch: number;
  strength: number;
}

/** A line of notation, read. */
export interface Phrase {
  notes: WrittenNote[];
  steps: number;
}

const PITCH = "[A-G][#b]?[1-8]";
const STEP = new RegExp(`^(?:[.-]|${PITCH}(?:>${PITCH}|(?:\\+${PITCH}){0,3})[!?]?)$`);
const STRENGTHS: Record<string, number | undefined> = { "!": 1.4, "?": 0.55 };

const stepsOf = (notation: string): string[] => notation.split(/[\s|]+/).filter(Boolean);

function pitchOf(name: string): number {
  const accidental = Number(name[1] === "#") - Number(name[1] === "b");
  return "C.D.EF.G.A.B".indexOf(name[0]) + accidental + 12 * (Number(name.at(-1)) + 1);
}

/** Whether a line has at least one step, and only steps that {@link readPhrase} knows. */
export function isNotation(notation: string): boolean {
  const steps = stepsOf(notation);
  return steps.length > 0 && steps.every((step) => STEP.test(step));
}

/** Reads steps such as `C4`, `C4+E4` (a chord), `C4>G4` (a slide), `C4!` (loud), `C4?` (soft), `-` (hold) and `.` (rest). */
export function readPhrase(notation: string): Phrase {
  const steps = stepsOf(notation);
  const notes: WrittenNote[] = [];
  let sounding: WrittenNote[] = [];
  for (const [step, written] of steps.entries()) {
    if (written === "-") {
      for (const note of sounding) note.steps++;
      continue;
    }
    const strength = STRENGTHS[written.slice(-1)] ?? 1;
    const names = written === "." ? [] : written.replace(/[!?]/, "").split("+");
    sounding = names.map((name) => {
      const [pitch, endPitch = pitch] = name.split(">").map(pitchOf);
      return { step, steps: 1, pitch, endPitch, strength };
    });
    notes.push(...sounding);
  }
  return { notes, steps: steps.length };
}
