import type { Problem } from "../../content/check/problem";

/** What editors and spreadsheets save in the game's languages. Among all that it knows, the detector misjudges short files. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"];

/** The decoder's names for two of the detector's. Its own "MacRoman" is from before the euro sign. */
const DECODER_NAMES: Partial<Record<string, string>> = { "UTF-8-SIG": "utf-8", MacRoman: "macintosh" };

const [LINE_FEED, RETURN, CAPITAL_A, CAPITAL_Z] = [10, 13, 65, 90];

/** What a file says if it is in one encoding. */
export interface Decoding {
  encoding: string;
  text: string;
}

/** The words around a letter on which some decodings differ, as each has them, and their line from 1. */
export interface Spellings {
  line: number;
  excerpts: Decoding[];
}

/** The detector takes a lone return as proof of a Mac, and a first word such as "BMI" as the signature of a picture. */
function withoutFalseClues(bytes: Uint8Array): Uint8Array {
  const isClue = (byte: number, at: number) => byte === RETURN || (at === 0 && byte >= CAPITAL_A && byte <= CAPITAL_Z);
  return bytes.map((byte, at) => (isClue(byte, at) ? LINE_FEED : byte));
}

/** The text of some bytes in a known encoding. */
export async function decodeAs(bytes: Uint8Array, encoding: string): Promise<string> {
  const { decode } = await import("iconv-lite");
  return decode(bytes, DECODER_NAMES[encoding] ?? encoding);
}

/**
 * What a user's file says: nothing if it is not text, and more than one thing, the likelier first, if the detector
 * scores them the same. The libraries are large, so they load only now.
 */
export async function decodeText(bytes: Uint8Array): Promise<Decoding[]> {
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  const guesses = chardet.detectAll(withoutFalseClues(bytes), options);
  const best = guesses.flatMap(({ encoding, confidence }) => (confidence === guesses[0].confidence && encoding) || []);
  const all = await Promise.all(best.map(async (encoding) => ({ encoding, text: await decodeAs(bytes, encoding) })));
  return all.filter(({ text }, index) => index === 0 || text !== all[0].text);
}

/** Where some decodings first differ, if there are several. */
export function firstDifference(decodings: readonly Decoding[]): Spellings | undefined {
  const [first, second] = decodings;
  if (!second) return undefined;
  let at = 0;
  while (first.text[at] === second.text[at]) at++;
  const [start, end] = [/[^\r\n\t,;|"]*$/, /^[^\r\n\t,;|"]*/];
  const around = (text: string) =>
    `${start.exec(text.slice(Math.max(0, at - 30), at))}${end.exec(text.slice(at, at + 30))}`.trim();
  return {
    line: first.text.slice(0, at).split(/\r\n?|\n/).length,
    excerpts: decodings.map(({ encoding, text }) => ({ encoding, text: around(text) })),
  };
}

/** Says that a file's encoding is not certain, with the words that depend on it. */
export function spellingWarning({ excerpts }: Spellings): string {
  const [first, second] = excerpts.map(({ encoding, text }) => `"${text}" (${encoding})`);
  return `The encoding is not certain. This was read as ${first}, but could be ${second}.`;
}

/** The warning for a pack whose encoding is not certain, if it is not. */
export function doubtsAbout(decodings: readonly Decoding[], file: string): Problem[] {
  const spellings = firstDifference(decodings);
  if (!spellings) return [];
  const message = `${spellingWarning(spellings)} Save the file as UTF-8.`;
  return [{ severity: "warning", file, path: `line ${spellings.line}`, message }];
}
