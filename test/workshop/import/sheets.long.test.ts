import { Zip, ZipDeflate } from "fflate";
import iconv from "iconv-lite";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { importQuestions } from "../../../src/workshop/import/questions";
import { IMPORT_LIMITS } from "../../../src/workshop/import/reason";
import { CONTENT } from "../../support/game";
import {
  csvOf,
  EXPECTED,
  rawCell,
  SHEETS,
  summaryOf,
  TEXTS,
  workbookFiles,
  xlsxOf,
  zipOf,
} from "../../support/question-files";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16, big end first": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 with no mark": (text) => Buffer.from(text, "utf16le"),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
  "Mac Roman": (text) => iconv.encode(text, "macroman"),
  pasted: (text) => text,
};

for (const [format, rows] of Object.entries(SHEETS)) {
  test(`AD.02 a ${format} sheet gives the same cards however it was saved`, async () => {
    assert.equal(await summaryOf(xlsxOf(rows)), EXPECTED);
    for (const [encoding, encode] of Object.entries(ENCODINGS))
      for (const delimiter of [",", ";", "\t"])
        for (const lineEnd of ["\n", "\r\n", "\r"])
          assert.equal(await summaryOf(encode(csvOf(rows, delimiter, lineEnd))), EXPECTED, encoding);
  });

  test(`AD.02 a ${format} sheet may have a title, empty rows, capitals and stray spaces`, async () => {
    const shout = (cell) => (/^(Question|Answer|Option|Correct|Incorrect)/.test(cell) ? cell.toUpperCase() : cell);
    const messy = [["Grade 4, week 2"], ...rows.flatMap((row) => [[], row.map((cell) => ` ${shout(`${cell}`)}  `)])];
    for (const file of [csvOf(messy), xlsxOf(messy)]) assert.equal(await summaryOf(file), EXPECTED);
  });
}

test("AD.02 Aiken and GIFT give the same cards however they were saved", async () => {
  for (const text of Object.values(TEXTS))
    for (const encode of Object.values(ENCODINGS))
      for (const lineEnd of ["\n", "\r\n", "\r", "  \n"])
        assert.equal(await summaryOf(encode(text.replaceAll("\n", lineEnd))), EXPECTED);
});

test("every row that gives no card is named, with its reason, and the rest are kept", async () => {
  const rows = [
    ["Question Text", "Question Type", "Option 1", "Option 2", "Option 3", "Correct Answer", "Image Link"],
    ["Several?", "Checkbox", "a", "b", "c", "1,3"],
    ["Decimal comma?", "", "a", "b", "c", "1.3"],
    ["Typed?", "Fill-in-the-Blank", "a"],
    ["Poll?", "Poll", "a", "b"],
    ["Order?", "Reorder", "a", "b", "", 1],
    ["No key?", "", "a", "b"],
    ["Empty key?", "", "a", "b", "", 3],
    ["", "", "a", "b", "", 1],
    ["Alone?", "", "a", "", "", 1],
    ["Twins?", "", "a", "a", "", 1],
    ["x".repeat(2001), "", "a", "b", "", 1],
    ["Shifted?", "", "a", "b", "c", 1, "", "more"],
    ["Pictured?", "", "a", "", "c", 3, "https://example.org/a.png"],
    ["pictured", "", "c", "d", "", 1],
  ];
  const reasons =
    "several-keys several-keys typed open other-type no-key bad-key no-question few-answers same-answers too-long extra-cells picture repeat";
  assert.equal(await summaryOf(csvOf(rows)), [
    "Pictured? a|*c",
    "pictured *c|d",
    ...reasons.split(" ").map((reason, index) => `${index + 2} ${reason}`),
  ]);
});

test("a teacher's own sheet names the right answer by letter, number or text, and a doubt is not guessed", async () => {
  const pasted = "Question\tA\tB\tAnswer\nOne?\tx\ty\tb\nTwo?\tx\ty\t1\nThree?\tx\ty\tY\nFour?\t2\t1\t1\n";
  assert.equal(await summaryOf(pasted), ["One? x|*y", "Two? *x|y", "Three? x|*y", "5 unclear-key"]);
  assert.equal(await summaryOf("Question;Réponse 1;Réponse 2;Bonne réponse\nUn?;x;y;2"), ["Un? x|*y"]);
  assert.equal(await summaryOf("Pregunta,Respuesta correcta,Respuesta incorrecta 1\n¿Uno?,x,y"), ["¿Uno? *x|y"]);
  assert.equal(await summaryOf("Question,Answer,Wrong 1（a）,Wrong 2 optional\nOne?\0,x,y,z"), ["One? *x|y|z"]);
  assert.equal(await summaryOf("Question,Correct Answer\nTyped?,x"), ["2 typed"]);
  assert.equal(await summaryOf("Question,A,A,Answer\nOne?,x,y,A"), ["0 same-columns"]);
});

test("a stray quotation mark spoils only its own row", async () => {
  const text = 'Question,A,B,Answer\n"Smog" joins?,x,y,A\n"Open?,x,y,A\nLast?,x,y,B\n';
  assert.equal(await summaryOf(text), ['"Smog" joins? *x|y', "Last? x|*y", "3 bad-cell"]);
});

test("a workbook's percentages and truth values read as shown, and dates and errors are reported", async () => {
  const header = ["Question", "Correct Answer", "Incorrect Answer 1"];
  const Week = [
    header,
    ["Oxygen?", rawCell('s="1"', 0.21), 0.1 + 0.2],
    ["Smoke travels.", true, false],
    ["Range?", rawCell('s="2"', 45000), "7"],
    ["Sum?", rawCell('t="e"', "#REF!"), "7"],
  ];
  assert.equal(await summaryOf(zipOf(workbookFiles({ Week, Notes: [["Bring pencils"]], Empty: [] }))), [
    "Oxygen? *21%|0.3",
    "Smoke travels. *True|False",
    "Week4 bad-cell",
    "Week5 bad-cell",
    "Notes1 no-labels",
  ]);
});

test("importing again gives the same ids, and a question that the game has comes in hidden", async () => {
  const idsOf = async (file) => (await importQuestions(file, "file")).cards.map(({ id }) => id);
  assert.equal(await idsOf(xlsxOf(SHEETS.kahoot)), await idsOf(TEXTS.gift));
  const known = "What does the AQHI tell you? {=How healthy the air is today ~Nothing}";
  const { cards, notes } = await importQuestions(known, "file", CONTENT.cards.values());
  assert.equal([cards[0].hidden, notes[0].reason.key], [true, "import.known"]);
});

test("5,000 questions import, and a file that cannot be read or is over a limit is refused whole", async () => {
  const many = (count) =>
    csvOf([["Question", "A", "B", "Answer"], ...Array.from({ length: count }, (_, n) => [`Q${n}?`, "x", "y", "A"])]);
  assert.is((await importQuestions(many(5000), "file")).cards.length, 5000);
  const files = workbookFiles({ Sheet1: SHEETS.gimkit });
  const refusals = [
    ["", "empty"],
    ["Question,A,B,Answer\n", "empty"],
    ["Dear parents,\nthe trip is on Monday.", "unknown-format"],
    [Buffer.from("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0", "latin1"), "not-text"],
    [zipOf({ "word/document.xml": "<a/>" }), "unknown-format"],
    [zipOf(files).subarray(0, 300), "damaged"],
    [new Uint8Array(IMPORT_LIMITS.bytes + 1), "too-big"],
    [zipOf({ ...files, "xl/sharedStrings.xml": " ".repeat(IMPORT_LIMITS.unpackedBytes) }), "too-big"],
    [zipOf({ ...files, "xl/sheet0.xml": files["xl/sheet0.xml"].replace('r="A4"', 'r="XFD99999"') }), "too-many-cells"],
    [`Question,A,B,Answer${"\n".repeat(IMPORT_LIMITS.rows)}`, "too-many-cells"],
    [many(IMPORT_LIMITS.questions + 1), "too-many-questions"],
  ];
  for (const [file, reason] of refusals) assert.equal(await summaryOf(file), [`0 ${reason}`]);
});

test("an archive that lies about its sizes is counted as it unpacks", async () => {
  function stating(size: number, archive: Buffer): Buffer {
    for (const [signature, offset] of [
      ["PK\x03\x04", 22],
      ["PK\x01\x02", 24],
    ] as const)
      for (let at = archive.indexOf(signature); at >= 0; at = archive.indexOf(signature, at + 1))
        archive.writeUInt32LE(size, at + offset);
    return archive;
  }
  const half = " ".repeat(IMPORT_LIMITS.unpackedBytes / 2 + 1);
  assert.equal(await summaryOf(stating(10, zipOf({ "xl/a.xml": half, "xl/b.xml": half }))), ["0 too-big"]);
  assert.equal(await summaryOf(stating(10, xlsxOf(SHEETS.gimkit))), EXPECTED);
  assert.equal(await summaryOf(stating(2 ** 31, xlsxOf(SHEETS.gimkit))), ["0 damaged"]);
});

test("an archive that gives its sizes only after each file, as Google Sheets' do, is read", async () => {
  const pieces: Uint8Array[] = [];
  const archive = new Zip((_, piece) => pieces.push(piece));
  for (const [name, xml] of Object.entries(workbookFiles({ Sheet1: SHEETS.gimkit }))) {
    const file = new ZipDeflate(name);
    archive.add(file);
    file.push(Buffer.from(xml), true);
  }
  archive.end();
  assert.equal(await summaryOf(Buffer.concat(pieces)), EXPECTED);
});

test("GIFT's HTML may use any entity, and one that is not known stays", async () => {
  assert.equal(await summaryOf("[html]PM&\\#x32; &le; 5 &euro;&nope; R&D? {=&Eacute;t&eacute; ~&szlig;}"), [
    "PM2 ≤ 5 €&nope; R&D? *Été|ß",
  ]);
});

test.run();
