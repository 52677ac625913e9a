import type { Card } from "../../../content/schema/card";
import { decodeText } from "../../files/decode";
import { countAikenKeys, readAiken } from "./aiken";
import { makeCards, type Imported } from "./cards";
import { splitByLabels, splitByShape } from "./delimited";
import type { Found } from "./draft";
import { countGiftKeys, readGift } from "./gift";
import type { Layout } from "./layout";
import { because, IMPORT_LIMITS, Refused } from "./reason";
import { readSheets, type Read } from "./sheets";

function readText(text: string, name: string, layout?: Layout): Read {
  if (text.trim() === "") return { found: [] };
  if (text.split(/\r\n?|\n/, IMPORT_LIMITS.rows + 1).length > IMPORT_LIMITS.rows) {
    throw new Refused(because("too-many-cells"));
  }
  const labelled = splitByLabels(text);
  if (!labelled && !layout) {
    const [aiken, gift] = [countAikenKeys(text), countGiftKeys(text)];
    if (gift > aiken || /\.gift$/i.test(name)) return { found: readGift(text) };
    if (aiken > 0) return { found: readAiken(text) };
  }
  const table = labelled ?? splitByShape(text, layout?.roles.length);
  if (!table) throw new Refused(because(layout ? "not-sheet" : "unknown-format"));
  return readSheets([{ name, table }], layout);
}

/** Both readers of bytes are fetched only when they are needed, which can fail. */
function unreachable(): never {
  throw new Refused(because("offline"));
}

async function readFile(input: Uint8Array | string, name: string, layout?: Layout): Promise<Read> {
  if (input.length > IMPORT_LIMITS.bytes)
    throw new Refused(because("too-big", { megabytes: IMPORT_LIMITS.bytes / 1e6 }));
  if (typeof input === "string") return readText(input.replace(/^\ufeff/, ""), name, layout);
  if (String.fromCharCode(...input.subarray(0, 4)) === "PK\x03\x04") {
    const { readWorkbook } = await import("./workbook").catch(unreachable);
    return readSheets(await readWorkbook(input), layout);
  }
  const text = await decodeText(input).catch(unreachable);
  if (text === null) throw new Refused(because("not-text"));
  return readText(text, name, layout);
}

function withinLimits(read: Read): Read {
  if (read.found.length === 0) throw new Refused(because("empty"));
  if (read.found.length <= IMPORT_LIMITS.questions) return read;
  throw new Refused(because("too-many-questions", { most: IMPORT_LIMITS.questions }));
}

/**
 * Makes cards of a question file, or of pasted cells or text, and accounts for every row that gave none. It never
 * rejects. The format is told by the contents, and by `name` only if that ends in `.gift`. `known` is the cards that
 * the game already has, and `layout` what the teacher says of a sheet's columns.
 */
export async function importQuestions(
  input: Uint8Array | string,
  name: string,
  known: Iterable<Card> = [],
  layout?: Layout,
): Promise<Imported> {
  const refusal = (error: unknown): Found => ({
    row: 0,
    reason: error instanceof Refused ? error.reason : because("damaged"),
  });
  const { found, ...rest } = await readFile(input, name, layout)
    .then(withinLimits)
    .catch((error: unknown) => ({ found: [refusal(error)] }));
  return { ...makeCards(found, [...known]), ...rest };
}
