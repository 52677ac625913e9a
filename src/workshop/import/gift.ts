import { linesOf, tidy, type CardDraft, type FoundRow, type RowResult } from "./draft";
import { plainText } from "./markup";
import { because } from "./reason";

/** While a block is cut up, each escaped sign is hidden as one of Unicode's non-characters, from this one on. */
const HIDDEN = 0xfdd0;
const ESCAPED = ":#={}~\\n";
const SHOWN = ":#={}~\\\n";

const FORMAT = /^\s*\[(html|markdown|plain|moodle)\]/i;
const BLANK = "_____";

function hideEscapes(block: string): string {
  return block.replace(/\\([:#={}~\\n])/g, (_, sign: string) => String.fromCharCode(HIDDEN + ESCAPED.indexOf(sign)));
}

/** A piece of a question as plain words. It is in the question's own format unless it names another. */
function wordsOf(piece: string, inherited: string): string {
  const format = FORMAT.exec(piece)?.[1] ?? inherited;
  const shown = piece.replace(FORMAT, "").replace(/[\ufdd0-\ufdd7]/g, (sign) => SHOWN[sign.charCodeAt(0) - HIDDEN]);
  return tidy(format.toLowerCase() === "html" ? plainText(shown) : shown);
}

type Answer = { text: string; correct: boolean; why: string };

function choicesOf(body: string): Answer[] {
  const choices = body
    .split(/(?=[=~])/)
    .filter((piece) => piece.trim() !== "")
    .map((piece) => {
      const [start = "", sign, weight] = /^([=~])\s*(?:%(-?[\d.]+)%)?/.exec(piece) ?? [];
      const [text, ...why] = piece.slice(start.length).split("#");
      return { text, why: why.join("#"), credit: Number(weight ?? (sign === "=" ? 100 : 0)) };
    });
  // Part credit beside a full answer is a wrong answer. With no full answer, the parts are all to be picked.
  const hasFull = choices.some(({ credit }) => credit >= 100);
  const isShared = !hasFull && choices.filter(({ credit }) => credit > 0).length > 1;
  return choices.map(({ text, why, credit }) => ({ text, why, correct: isShared ? credit > 0 : credit >= 100 }));
}

function truthsOf(body: string): Answer[] | undefined {
  const [verdict, ifWrong = "", ifRight = ""] = body.split("#");
  if (!/^(t|true|f|false)$/i.test(verdict.trim())) return undefined;
  return ["True", "False"].map((text) => {
    const correct = text[0] === verdict[0].toUpperCase();
    return { text, correct, why: correct ? ifRight : ifWrong };
  });
}

function readQuestion(question: string, inside: string): RowResult {
  const cut = inside.lastIndexOf("####");
  const body = (cut < 0 ? inside : inside.slice(0, cut)).trim();
  if (body === "") return { reason: because("open") };
  if (body.startsWith("#")) return { reason: because("numerical") };
  const answers = body.includes("~") ? choicesOf(body) : truthsOf(body);
  if (!answers) return { reason: because(body.includes("=") && body.includes("->") ? "matching" : "typed") };

  const format = FORMAT.exec(question)?.[1] ?? "";
  const general = cut < 0 ? "" : wordsOf(inside.slice(cut + 4), format);
  const draft: CardDraft = {
    text: wordsOf(question, format),
    answers: answers.map((answer) => {
      const why = tidy(`${wordsOf(answer.why, format)} ${answer.correct ? general : ""}`);
      return { text: wordsOf(answer.text, format), correct: answer.correct, ...(why && { why }) };
    }),
  };
  return { draft, hadPicture: /<img\b/i.test(question + inside) };
}

function readBlock(block: string): RowResult {
  const [, title = "", rest] = /^(?:::(.*?)::)?(.*)$/s.exec(hideEscapes(block)) as RegExpExecArray;
  const [open, close] = [rest.indexOf("{"), rest.indexOf("}")];
  if (open < 0 && close < 0) return { reason: because("description") };
  const after = rest.slice(close + 1);
  if (open < 0 || close < open || after.includes("{")) return { reason: because("braces") };
  const question = rest.slice(0, open) + (after.trim() && BLANK + after);
  return readQuestion(question.trim() || title, rest.slice(open + 1, close));
}

/** How many pairs of braces in a text could hold the answers of a GIFT question. */
export function countGiftKeys(text: string): number {
  return text.match(/\{\s*(?:[=~#}]|(?:t|true|f|false)\s*[#}])/gi)?.length ?? 0;
}

/** Reads Moodle's GIFT format. */
export function readGift(source: string): FoundRow[] {
  const blocks: { row: number; lines: string[] }[] = [];
  let isOpen = false;
  for (const [index, line] of linesOf(source).entries()) {
    const text = line.trim();
    if (text === "") isOpen = false;
    if (text === "" || /^(\/\/|\$CATEGORY:)/i.test(text)) continue;
    if (!isOpen) blocks.push({ row: index + 1, lines: [] });
    blocks[blocks.length - 1].lines.push(text);
    isOpen = true;
  }
  return blocks.map(({ row, lines }) => ({ row, ...readBlock(lines.join("\n")) }));
}
