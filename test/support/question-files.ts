// Question files in every format that is imported, all asking the same two questions.
import { strToU8, zipSync } from "fflate";
import type { ColumnLayout } from "../../src/workshop/import/layout";
import { importQuestions } from "../../src/workshop/import/questions";

const GAS = "Which gas fills a café’s air?";
const LUNGS = "How many lungs, usually?";

/** The two questions as {@link summaryOf} gives them, and as a format that puts the right answer first does. */
export const EXPECTED = [`${GAS} *Nitrogen|Neon`, `${LUNGS} *2|3`];

export const SHEETS: Record<string, (string | number)[][]> = {
  kahoot: [
    [],
    ["", "Quiz template"],
    ["", "Add questions, then upload."],
    [
      "",
      "Question - max 120 characters",
      "Answer 1 - max 75 characters",
      "Answer 2 - max 75 characters",
      "Answer 3 - max 75 characters",
      "Time limit (sec)",
      "Correct answer(s) - choose at least one",
    ],
    [1, GAS, "Nitrogen", "Neon", "", 20, 1],
    [2, LUNGS, 2, 3, "", "30", "1"],
    [3],
  ],
  blooket: [
    ["Blooket\nImport Template"],
    [
      "Question #",
      "Question Text",
      "Answer 1",
      "Answer 2",
      "Answer 3\n(Optional)",
      "Time Limit (sec)\n(Max: 300 seconds)",
      "Correct Answer(s)\n(Only include Answer #)",
    ],
    [1, GAS, "Nitrogen", "Neon", "", 20, 1],
    [2, LUNGS, 2, 3, "", 20, 1],
    [3, "", "", "", "", "", ""],
  ],
  quizizz: [
    ["Question Text", "Question Type", "Option 1", "Option 2", "Correct Answer", "Time in seconds"],
    [
      "Text of the question\n(required)",
      "Question Type",
      "Text for option 1",
      "Text for option 2",
      "The right one",
      "",
    ],
    [GAS, "Multiple Choice", "Nitrogen", "Neon", 1, 30],
    [LUNGS, "", 2, 3, 1, ""],
    ["", "Multiple Choice"],
  ],
  gimkit: [
    ["Gimkit Spreadsheet Import Template"],
    ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"],
    [GAS, "Nitrogen", "Neon", ""],
    [LUNGS, 2, 3, ""],
  ],
  template: [
    ["Kind", "Question", "Answer 1", "Answer 2", "Correct answer number"],
    ["quiz", GAS, "Nitrogen", "Neon", 1],
    ["", LUNGS, 2, 3, 1],
  ],
};

export const TEXTS = {
  aiken: `${GAS}\nA) Nitrogen\nB) Neon\nANSWER: A\n\n${LUNGS}\nA. 2\nB.3\nANSWER: A\n`,
  gift: `// Air\n$CATEGORY: Air\n\n::Gas::${GAS} {\n  =Nitrogen\n  ~Neon\n}\n\n${LUNGS} {=2 ~3}\n`,
};

/** Rows as CSV, quoted only where they must be. */
export function csvOf(rows: unknown[][], delimiter = ",", lineEnd = "\n") {
  const cellOf = (cell: string) =>
    /["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => row.map((cell) => cellOf(`${cell}`)).join(delimiter) + lineEnd).join("");
}

/** Files as a compressed zip archive. */
export function zipOf(files: Record<string, string>) {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}

/** A cell as its XML attributes and value. Style 1 is a percentage, and style 2 a date. */
export const rawCell = (attributes: string, value: string | number) => ({ attributes, value });

/** The files of a workbook with these sheets, by name. */
export function workbookFiles(sheets: Record<string, unknown[][]>) {
  const strings: string[] = [];
  const cellXml = (cell, row: number, column: number) => {
    const { attributes, value } =
      typeof cell === "string"
        ? rawCell('t="s"', strings.push(cell.replaceAll("&", "&amp;").replaceAll("<", "&lt;")) - 1)
        : typeof cell === "object"
          ? cell
          : rawCell(typeof cell === "boolean" ? 't="b"' : 't="n"', Number(cell));
    return `<c r="${String.fromCharCode(65 + column)}${row + 1}" ${attributes}><v>${value}</v></c>`;
  };
  const rowXml = (cells: unknown[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, column) => (cell === "" ? "" : cellXml(cell, row, column))).join("")}</row>`;
  const names = Object.keys(sheets);
  const space = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (id: string, type: string) => `<Relationship Id="${id}" Type="${space}/${type}" Target="${id}.xml"/>`;
  return {
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/sheet${index}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowXml).join("")}</sheetData></worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook xmlns:r="${space}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="sheet${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, index) => link(`sheet${index}`, "worksheet")).join("")}${link("sharedStrings", "sharedStrings")}${link("styles", "styles")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
}

export const xlsxOf = (rows: unknown[][]) => zipOf(workbookFiles({ Sheet1: rows }));

/** What a file gives, a line for each thing: `question *right|wrong` for a card, then `row reason` for each remark. */
export async function summaryOf(input: Uint8Array | string, layout?: ColumnLayout) {
  const { cards, skipped, notes } = await importQuestions(input, "file", [], { layout });
  return [
    ...cards.map(
      ({ text, answers }) => `${text} ${answers.map(({ text, correct }) => (correct ? "*" : "") + text).join("|")}`,
    ),
    ...[...skipped, ...notes].map(
      ({ sheet, row, reason }) => `${sheet ?? ""}${row} ${reason.key.replace("import.", "")}`,
    ),
  ];
}
