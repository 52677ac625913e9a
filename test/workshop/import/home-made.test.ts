import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import type { ColumnLayout, Role } from "../../../src/workshop/import/layout";
import { importQuestions } from "../../../src/workshop/import/questions";
import { csvOf, summaryOf, workbookFiles, xlsxOf, zipOf } from "../../support/question-files";

const sheet = (name: string) => readFileSync(`test/fixtures/home-made-sheets/${name}.csv`);
const layout = (roles: string, hasLabels = true): ColumnLayout => ({ roles: roles.split(",") as Role[], hasLabels });

const AS_THEY_ARE = {
  "french-labels": [
    "Qu’est-ce qui chasse la fumée? *Le vent|Le brouillard|L’air calme",
    "Quelle cote est à risque faible? 8|*2|6",
  ],
  "spanish-labels": ["¿Qué limpia el aire? *La lluvia|El humo"],
  "mac-excel": ["Où va la fumée à Montréal? *Là où souffle le vent|Nulle part"],
  "answer-key": ["Which one cleans a chimney's smoke? *A scrubber|A taller fence"],
  "single-answer": ["Which trip makes no exhaust? By truck|*By bike|By car"],
  "true-false": ["Wind can carry smoke a long way. *True|False", "Clear air is always clean air. True|*False"],
};
for (const [name, cards] of Object.entries(AS_THEY_ARE))
  test(`${name}.csv imports as it is`, async () => assert.equal(await summaryOf(sheet(name)), cards));

const UNCERTAIN: [string, string, ColumnLayout, string[]][] = [
  [
    "no-header",
    "no-labels",
    layout("skip,question,answer,answer,answer,key", false),
    ["What washes smoke out of the air? *Rain|Fog|Sunshine", "Which AQHI is High risk? Two|Five|*Eight"],
  ],
  [
    "first-is-right",
    "no-key-column",
    layout("question,right,answer,answer"),
    ["¿Qué viaje no hace humo? *En bici|En camión|En moto"],
  ],
  [
    "one-cell",
    "no-labels",
    layout("skip,question,answers,key"),
    ["Where do apple cores go? *Compost|Recycling|Landfill"],
  ],
];
for (const [name, doubt, told, cards] of UNCERTAIN)
  test(`${name}.csv is not guessed at, and imports once its columns are named`, async () => {
    assert.equal(await summaryOf(sheet(name)), [`0 ${doubt}`]);
    assert.equal(await summaryOf(sheet(name), told), cards);
  });

test("an uncertain sheet offers its first rows, and only the roles that its labels state", async () => {
  const sampleOf = async (file) => (await importQuestions(file, "file")).sample;
  assert.equal((await sampleOf(sheet("first-is-right"))).layout, layout("question,answer,answer,answer"));
  assert.equal(await sampleOf(`Week 2\n\n${sheet("no-header")}`), {
    rows: [
      ["1", "What washes smoke out of the air?", "Rain", "Fog", "Sunshine", "Rain"],
      ["2", "Which AQHI is High risk?", "Two", "Five", "Eight", "Eight"],
    ],
    layout: layout("skip,skip,skip,skip,skip,skip", false),
  });
  assert.equal(await summaryOf("Question,Choices,Answer\nOne?,x;y,x"), ["0 no-answer-columns"]);
});

test("named columns hold under a title, with any delimiter, and in a workbook", async () => {
  const rows = [["Week 2"], [], ["Ask", "No", "Yes", "Note", "Marks"], ["Red, or blue?", "1,5", "2,5", "So.", 3]];
  const told = layout("question,answer,right,why");
  for (const file of [xlsxOf(rows), ...[",", ";", "\t", "|"].map((delimiter) => csvOf(rows, delimiter))]) {
    const { cards, skipped } = await importQuestions(file, "file", [], { layout: told });
    assert.equal(skipped, []);
    assert.equal(cards[0].answers, [
      { text: "1,5", correct: false },
      { text: "2,5", correct: true, why: "So." },
    ]);
  }
});

test("a row that labels only the question is not taken for a title", async () => {
  assert.equal(await summaryOf("Pregunta,,\nOne?,x,y", layout("question,right,answer")), ["One? *x|y"]);
});

test("in a workbook, named columns are for the sheets whose labels are not enough", async () => {
  const Known = [
    ["Answer", "Question", "A", "B"],
    ["B", "One?", "x", "y"],
  ];
  const file = zipOf(workbookFiles({ Known, Bare: [["Two?", "x", "y"]] }));
  assert.equal(await summaryOf(file), ["One? x|*y", "Bare1 no-labels"]);
  assert.equal(await summaryOf(file, layout("question,right,answer", false)), ["One? x|*y", "Two? *x|y"]);
});

test("answers in one cell are parted by lines, bars, semicolons, commas or their letters", async () => {
  const cells = ["1,5\n2,5", "1,5 | 2,5", "1,5;2,5;", "1,5, 2,5", "A) 1,5 B) 2,5", "a. 1,5\nb. 2,5"];
  for (const cell of cells) {
    const file = csvOf([["One?", cell, "B"]], "\t");
    assert.equal(await summaryOf(file, layout("question,answers,key", false)), ["One? 1,5|*2,5"], cell);
  }
  assert.equal(await summaryOf("One?,x;y,y", layout("question,answers,right", false)), ["One? x|*y"]);
});

test("a key is read as teachers write it, and a sheet that may count from 0 is not guessed at", async () => {
  for (const key of ["Option B", "(b)", "B) y", "Réponse 2"])
    assert.equal(await summaryOf(`Question,A,B,Answer\nOne?,x,y,${key}`), ["One? x|*y"], key);
  assert.equal(await summaryOf("Question,A,B,Answer\nOne?,x,y,B) x"), ["2 bad-key"]);
  assert.equal(await summaryOf("Question;A;B;Réponse\nUn.;;;FAUX"), ["Un. Vrai|*Faux"]);
  assert.equal(await summaryOf("Question,A,B,Answer\nOne?,x,y,1\nTwo?,x,y,0"), ["2 zero-key", "3 zero-key"]);
});

test("roles that cannot make a card are refused, with the cause", async () => {
  const faults = {
    "answer,answer,key": "one-question",
    "question,answer,answer": "one-key",
    "question,right,key": "one-key",
    "question,why,why,key": "one-each",
    "question,answer,answer,answer,key": "few-columns",
  };
  for (const [roles, fault] of Object.entries(faults))
    assert.equal(await summaryOf("One?,x,y,A", layout(roles, false)), [`0 ${fault}`]);
  assert.equal(await summaryOf("One?\nA) x\nB) y\nANSWER: A", layout("question,key")), ["0 not-sheet"]);
});

test("a label that says something else than its column's role is named, and the role holds", async () => {
  const file = "Question,A,B,Answer\nOne?,x,y,B";
  assert.equal(await summaryOf(file, layout("question,right,answer")), ["One? *x|y", "1 other-label"]);
  assert.equal(await summaryOf("Question,Wrong,Answer\nOne?,x,y", layout("question,right,answer")), [
    "One? *x|y",
    "1 other-label",
    "1 other-label",
  ]);
  assert.is((await summaryOf(file, layout("question,answer,answer,key", false))).at(-1), "1 labels-row");
  assert.equal(await summaryOf(file, layout("question,answer,answer,key")), ["One? x|*y"]);
  assert.equal(await summaryOf("Question,Answer,Answer\nOne?,x,y", layout("question,right,answer")), ["One? *x|y"]);
});

test.run();
