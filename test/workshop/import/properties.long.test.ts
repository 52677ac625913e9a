import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkPack } from "../../../content/check/pack";
import { importQuestions } from "../../../src/workshop/import/questions";
import { CONTENT } from "../../support/game";
import { damaged } from "../../support/mutations";
import { csvOf, SHEETS, TEXTS, workbookFiles, xlsxOf, zipOf } from "../../support/question-files";

/** Imports a file, which must give sound cards or a reason in words. Only an archive may be called damaged. */
async function assertAccountedFor(bytes: Uint8Array) {
  const { cards, skipped, notes } = await importQuestions(bytes, "file");
  assert.ok(cards.length + skipped.length > 0);
  for (const { reason } of [...skipped, ...notes]) assert.ok(CONTENT.strings.has(reason.key), reason.key);
  if (skipped[0]?.reason.key === "import.damaged") assert.is(Buffer.from(bytes).toString("latin1", 0, 2), "PK");
  assert.ok(checkPack({ format: 1, id: "imported", cards }, "file", []).pack);
}

const holds = (files: fc.Arbitrary<Uint8Array>, numRuns: number) =>
  fc.assert(fc.asyncProperty(files, assertAccountedFor), { seed: 6, numRuns });

test("no damaged text file crashes or hangs an importer", () =>
  holds(damaged([...Object.values(SHEETS).map((rows) => csvOf(rows)), ...Object.values(TEXTS)]), 1500));

test("no damaged archive crashes or hangs the workbook reader", () =>
  holds(damaged(Object.values(SHEETS).map(xlsxOf)), 150));

test("no damaged XML in a sound archive crashes or hangs the workbook reader", async () => {
  const files = workbookFiles({ Sheet1: SHEETS.kahoot });
  for (const [name, xml] of Object.entries(files))
    await holds(
      damaged([xml]).map((bytes) => zipOf({ ...files, [name]: `${bytes}` })),
      40,
    );
});

test("a long run of one sign does not make a pattern backtrack for ever", async () => {
  const starts = ["Question,A,B,Answer\nQ,x,y,", "Q?\nA) x\nB) y\nANSWER: ", "Q {=a ~b}\n\n[html]Q {=a ~"];
  for (const start of starts)
    for (const sign of [" ", '"', '",', "{", "<a", "a,", "::", "'", "&#", "\n"])
      await assertAccountedFor(Buffer.from(`${start}${sign.repeat(50_000)}!}`));
});

test.run();
