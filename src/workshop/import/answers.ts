// Works out a row's answers, and which of them is right.
import { BASE_LANGUAGE, inLanguage, type Text } from "../../../content/text";
import { excerpt, tidy } from "./draft";
import type { Header } from "./header";
import { numberOf } from "./labels";
import { because, type Reason } from "./reason";

/** One answer that a row offers, with its number from 1. */
export interface Option {
  number: number;
  text: Text;
  why?: Text;
}

/** The answers that a question offers when its row gives only the right one of them. */
const PAIRS = [
  ["True", "False"],
  ["Vrai", "Faux"],
  ["Verdadero", "Falso"],
  ["Yes", "No"],
  ["Oui", "Non"],
];

/** What may part several answers in one cell. The first that the cell holds does, so answers may hold the later ones. */
const SEPARATORS = [/[\r\n]/, "|", ";", /(?<!\d),|,(?!\d)/, " / ", ","];

/** A letter that leads an answer, as in `B) Rain`. */
const LETTER = /(?:^|\s)\(?([a-j])[).]\s/gi;

const isWorded = ({ text }: Option, words: string): boolean =>
  inLanguage(text, BASE_LANGUAGE).toLowerCase() === words.toLowerCase();

/** Texts as options, numbered in order after some others. */
export const numbered = (texts: readonly string[], after = 0): Option[] =>
  texts.map((text, index) => ({ number: after + index + 1, text }));

/** The two answers of a true-or-false question whose key is one of them. It is empty for any other key. */
export function truthsFor(key: string): Option[] {
  return PAIRS.map((pair) => numbered(pair)).find((pair) => pair.some((option) => isWorded(option, key))) ?? [];
}

/** The answers that are written in one cell, without any letters that lead them. */
export function splitAnswers(cell: string): string[] {
  const [lead, ...pieces] = cell.trim().split(LETTER);
  const letters = pieces.filter((_, index) => index % 2 === 0);
  if (lead === "" && letters.length > 1 && letters.every((letter, index) => numberOf(letter) === index + 1))
    return pieces.filter((_, index) => index % 2 === 1).map((text) => tidy(text).replace(/ ?[,;|]$/, ""));
  const separator = SEPARATORS.find((each) => cell.trim().split(each).length > 1);
  return (separator ? cell.split(separator) : [cell]).map(tidy).filter(Boolean);
}

/** The numbers of the answers that a key names by number or letter. `1.3` is how some spreadsheets store `1,3`. */
function positionsIn(key: string): number[] {
  const marks = key
    .toLowerCase()
    .replace(/^(?:answer|option|choice|réponse|choix|respuesta|opción) ?(?=\w$)/, "")
    .replace(/^(\d)[.,]0+$/, "$1")
    .split(/[\s,;.&/+()]+/)
    .filter((mark) => mark !== "" && mark !== "and");
  return marks.every((mark) => /^(\d{1,2}|[a-j])$/.test(mark)) ? [...new Set(marks.map(numberOf))] : [];
}

/** The option that a key names by its number, letter or words. A key that could mean two is not guessed at. */
export function rightOption(options: readonly Option[], key: string, { style }: Header): Option | Reason {
  if (key === "") return because("no-key");
  const positions = positionsIn(key);
  const placed = options.filter(({ number }) => positions.includes(number));
  const [, letter = "", words = ""] = /^\(?([a-j])[).] (.+)/i.exec(key) ?? [];
  const named = options.filter(
    (option) => isWorded(option, key) || (option.number === numberOf(letter) && isWorded(option, words)),
  );
  const value = excerpt(key);
  if (style === "either" || positions.length === 0) {
    const meant = new Set([...named, ...(placed.length === positions.length ? placed : [])]);
    if (named.length > 0) return meant.size === 1 ? named[0] : because("unclear-key", { value });
  }
  if (placed.length === 0 || placed.length < positions.length) return because("bad-key", { value });
  return placed.length === 1 ? placed[0] : because("several-keys");
}
