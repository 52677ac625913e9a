import { excerpt, linesOf, tidy, type FoundRow, type RowResult } from "./draft";
import { because } from "./reason";

const OPTION = /^([a-z]) ?[.)] ?(.*)$/i;
const KEY = /^answer ?: ?(.*)$/i;

interface Open {
  row: number;
  text: string;
  options: { letter: string; text: string }[];
}

/** How many lines of a text could end an Aiken question. */
export function countAikenKeys(text: string): number {
  return linesOf(text).filter((line) => KEY.test(tidy(line))).length;
}

function close({ text, options }: Open, written: string): RowResult {
  if (options.length < 2) return { reason: because("few-answers") };
  if (written === "") return { reason: because("no-key") };
  if (/^[a-z]([ ,;&/+]+(and |or )?[a-z])+\.?$/i.test(written)) return { reason: because("several-keys") };
  const letter = /^([a-z])(?:$|[ .)])/i.exec(written)?.[1].toUpperCase() ?? "";
  const key = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("").indexOf(letter);
  const value = excerpt(written);
  if (!options[key]) return { reason: because("bad-key", { value }) };
  // Moodle goes by position alone, which picks the wrong option once one has been deleted or moved.
  if (options[key].letter !== letter && options.some((option) => option.letter === letter)) {
    return { reason: because("unclear-key", { value }) };
  }
  return { draft: { text, answers: options.map((option, index) => ({ text: option.text, correct: index === key })) } };
}

/** Reads Moodle's Aiken format. As in Moodle, a mistake is reported at the line where it shows. */
export function readAiken(source: string): FoundRow[] {
  const lines = linesOf(source)
    .map((line, index) => ({ row: index + 1, text: tidy(line) }))
    .filter(({ text }) => text.length > 1);
  const found: FoundRow[] = [];
  let open: Open | undefined;
  for (const [index, { row, text }] of lines.entries()) {
    const key = KEY.exec(text);
    const option = OPTION.exec(text);
    // "E. coli lives where?" looks like an option, but a first option follows it.
    const leadsOptions = /^a ?[.)]/i.test(lines[index + 1]?.text ?? "");
    if (open && key) {
      const reading = close(open, key[1]);
      found.push({ row: "draft" in reading ? open.row : row, ...reading });
      open = undefined;
    } else if (open && option) {
      open.options.push({ letter: option[1].toUpperCase(), text: option[2] });
    } else if (key || (option && !leadsOptions)) {
      found.push({ row, reason: because("stray-line") });
    } else {
      if (open) found.push({ row, reason: because("unfinished", { line: open.row }) });
      open = { row, text, options: [] };
    }
  }
  return open ? [...found, { row: open.row, reason: because("unfinished", { line: open.row }) }] : found;
}
