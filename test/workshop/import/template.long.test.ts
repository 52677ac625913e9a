import fc from "fast-check";
import Papa from "papaparse";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { importQuestions } from "../../../src/workshop/import/questions";
import { cardsToCsv, cardsToXlsx } from "../../../src/workshop/import/template";
import { CONTENT } from "../../support/game";
import { summaryOf } from "../../support/question-files";

async function assertRoundTrip(cards, withXlsx = true) {
  const csv = cardsToCsv(cards);
  const files = [Buffer.from(csv), ...(withXlsx ? [await (await cardsToXlsx(cards)).arrayBuffer()] : [])];
  for (const file of files) {
    const imported = await importQuestions(new Uint8Array(file), "cards", CONTENT.cards.values());
    assert.equal(imported, { cards, skipped: [], notes: [] });
  }
  const formulas = Papa.parse<string[]>(csv, { delimiter: "," })
    .data.flat()
    .filter((cell) => /^\s*[=+\-@]/.test(cell));
  assert.equal(formulas, []);
}

const AWKWARD = [
  "=SUM(A1)",
  "+1",
  "-",
  "@a",
  "'",
  '"',
  '""',
  ",",
  ";",
  "\t",
  "\n",
  "\r",
  "\r\n",
  " ",
  "\u00a0",
  "\ufeff",
  "\0",
  "4-6",
  "1/2",
  "007",
  "TRUE",
  "typing",
  "Question",
  "<script>",
  "{T}",
  "e\u0301",
  "🌲",
  "\\",
];

/** A workbook takes far longer to write and read than CSV. */
const XLSX_RUNS = 30;

const words = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "grapheme", maxLength: 3 })), {
    minLength: 1,
    maxLength: 4,
  })
  .map((pieces) => pieces.join(""))
  .filter((text) => /\S/.test(text));
const text = fc.oneof(
  words,
  fc.dictionary(fc.constantFrom("en", "fr", "pt-BR", "fr-outdated"), words, { minKeys: 1, noNullPrototype: true }),
);

test("AD.01 and AD.02 every built-in card goes out as XLSX or CSV and comes back unchanged", () =>
  assertRoundTrip([...CONTENT.cards.values()]));

test("AD.01 any text comes back unchanged, and no cell can be taken for a formula", async () => {
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.uniqueArray(words, { minLength: 2, maxLength: 6 }),
      text,
      words,
      (text, options, why, credit) => {
        const answers = options.map((option, index) => ({ text: option, correct: index === 1, why }));
        return assertRoundTrip(
          [
            { id: "1-2", kind: "fact", text, answers: [], topic: "typing", hidden: true },
            { id: "b", kind: "boss", level: "hard", text, answers, credit, hidden: false },
          ],
          runs++ < XLSX_RUNS,
        );
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});

test("a wrong value in the template is named, and so is an id used twice", async () => {
  const rows = [
    "ID,Kind,Level,Question,Answer 1,Correct answer number",
    "a,Fact,EASY,One.",
    "a,fact,,Two.",
    "b,fact,tough,Three.",
    "c,fact,,Four.,x,1",
  ];
  assert.equal(await summaryOf(rows.join("\n")), ["One. ", "3 same-id", "4 bad-value", "5 fact-answers"]);
});

test.run();
