import { printParseErrorCode, visit, type JSONVisitor } from "jsonc-parser";
import { EXCESSES, PACK_LIMITS } from "./limits";
import { MOST_PROBLEMS } from "./problem";

/** What a message quotes of the text at a mistake: one sign, or one word. */
const WORD = /[{}[\],:"]|[^ \t\r\n{}[\],:"]*/y;
const STRING_ERRORS = ["UnexpectedEndOfString", "InvalidUnicode", "InvalidEscapeCharacter", "InvalidCharacter"];

/** What may come next. Just inside a bracket, its closer may too. */
type Wanted = "value" | "name" | "colon" | "comma";

/** Something wrong at a place in a JSON text. */
export interface JsonFault {
  line: number;
  message: string;
  /** Whether `JSON.parse` can still read the text. */
  isReadable: boolean;
}

function adviceOn(word: string, wanted: Wanted, closer: string | undefined, isAfterComma: boolean): string {
  if (word === "") return `The file ends too soon. Close it with ${closer ?? "}"}.`;
  if (/^\/[/*]/.test(word)) return "JSON has no comments. Remove this one.";
  if (/^[“”‘’']/.test(word)) return 'Use straight double quotes (").';
  if (isAfterComma && word === closer) return `Remove the comma before ${word}.`;
  if (wanted === "comma" && !closer) return "The pack has already ended. Look for a } too many above.";
  const expected = {
    value: "a value, with any text in quotes",
    name: "a field's name in quotes",
    colon: "a colon",
    comma: `a comma or ${closer}`,
  };
  return `Expected ${expected[wanted]}, but found ${word.slice(0, 30)}.`;
}

/**
 * Finds the first mistake of syntax, the first broken limit, and each field written twice.
 * `JSON.parse` words its errors differently in each browser, often with no line, and keeps only the last of two fields.
 */
export function jsonFaults(text: string): JsonFault[] {
  const faults: JsonFault[] = [];
  /** The names so far in each open object, and null for each open list. */
  const open: (Set<string> | null)[] = [];
  let [wanted, values] = ["value" as Wanted, 0];
  const wordAt = (offset: number) => ((WORD.lastIndex = offset), WORD.exec(text)?.[0] ?? "");

  /** The parser would read on past a mistake, and only a throw stops it. */
  function report(line: number, message: string, isReadable = false): void {
    if (faults.push({ line: line + 1, message, isReadable }) > MOST_PROBLEMS || !isReadable) throw faults;
  }
  function reportSyntax(offset: number, line: number, isInString = false): void {
    const closer = open.length === 0 ? undefined : open.at(-1) ? "}" : "]";
    const advice = isInString
      ? 'Close this text with " on the same line, and write \\ in it as \\\\.'
      : adviceOn(wordAt(offset), wanted, closer, wanted !== "colon" && text.slice(0, offset).trimEnd().endsWith(","));
    const isPastEnd = offset === text.length && text.endsWith("\n");
    report(line - Number(isPastEnd), `This is not valid JSON. ${advice}`);
  }
  function takeValue(line: number, next: Wanted): void {
    if (++values > PACK_LIMITS.values) report(line, EXCESSES.values);
    wanted = next;
  }
  function begin(line: number, names: Set<string> | null): void {
    takeValue(line, names ? "name" : "value");
    if (open.push(names) > PACK_LIMITS.depth) report(line, EXCESSES.depth);
  }
  function end(offset: number): void {
    // The parser closes whatever is open at the end of the text, before it says that the text ends too soon.
    if (offset === text.length) return;
    open.pop();
    wanted = "comma";
  }

  const visitor: JSONVisitor = {
    onObjectBegin: (_offset, _length, line) => begin(line, new Set()),
    onArrayBegin: (_offset, _length, line) => begin(line, null),
    onObjectEnd: end,
    onArrayEnd: end,
    onSeparator: (sign) => void (wanted = sign === "," && open.at(-1) ? "name" : "value"),
    onObjectProperty(name, _offset, _length, line) {
      const names = open.at(-1);
      const message = `"${name.slice(0, 60)}" is written twice in one object, so the first would be lost. Join the two.`;
      if (names?.size === names?.add(name).size) report(line, message, true);
      wanted = "colon";
    },
    onLiteralValue(value, offset, length, line) {
      // The parser reads 10% as a number and then something else.
      if (typeof value !== "string" && wordAt(offset).length > length) reportSyntax(offset, line);
      takeValue(line, "comma");
    },
    onError(code, offset, _length, line) {
      const isStringWanted = wanted === "value" || wanted === "name";
      reportSyntax(offset, line, isStringWanted && STRING_ERRORS.includes(printParseErrorCode(code)));
    },
  };
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (error) {
    if (error !== faults) throw error;
  }
  return faults;
}
