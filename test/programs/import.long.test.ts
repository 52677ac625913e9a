import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { encode } from "iconv-lite";
import { test } from "uvu";
import * as assert from "uvu/assert";
import type { Card } from "../../content/schema/card";
import { HARBOUR } from "../support/packs";
import { SHEETS, xlsxOf } from "../support/question-files";

const folder = mkdtempSync(join(tmpdir(), "clean-air-trail-"));
test.after(() => rmSync(folder, { recursive: true }));

const run = (...args: string[]) =>
  spawnSync(process.execPath, [resolve("dist/cli.js"), ...args], { encoding: "utf8", cwd: folder, maxBuffer: 1e8 });
const file = (name: string, contents: string | Buffer) => (writeFileSync(join(folder, name), contents), name);

const homeMade = (name: string) => resolve(`test/fixtures/home-made-sheets/${name}.csv`);
const keysIn = (cards: Card[]) => cards.map(({ answers }) => answers.find(({ correct }) => correct).text);

test("import takes --columns, and the first row is labels unless --no-header is given", () => {
  const keysOf = (name: string, ...flags: string[]) =>
    keysIn(JSON.parse(run("import", homeMade(name), ...flags).stdout).cards);
  const roles = "skip,question,answer,answer,answer,key";
  assert.equal(keysOf("no-header", "--columns", roles, "--no-header"), ["Rain", "Eight"]);
  assert.equal(keysOf("first-is-right", "--columns", "question,right,answer,answer"), ["En bici"]);
  assert.equal(keysOf("one-cell", "--columns", "skip,question,answers,key", "--header"), ["Compost"]);
});

test("a fixed sheet's pack over the first release's deals one version, and says which card it replaces", () => {
  const sheet = file("fixed.csv", "Question,A,B,C,Answer\nWhat washes smoke away?,Rain,Fog,Sun,A\n");
  const packs = [resolve("test/fixtures/imported-pack-1.json"), file("fixed.json", run("import", sheet).stdout)];
  const { stdout, stderr } = run("content", ...packs.flatMap((pack) => ["--pack", pack]));
  const dealt = JSON.parse(stdout).cards.filter(({ id, hidden }) => id.startsWith("q-") && !hidden);
  assert.equal(keysIn(dealt), ["By bike", "Rain"]);
  assert.match(stderr, '"What washes smoke away?" replaces its version in an earlier pack.');
});

test("a pack in Mac Roman keeps its accents", () => {
  const cards = [{ id: "smoke", kind: "fact", text: "Là où souffle le vent, la fumée va à Montréal." }];
  const pack = file("mac.json", Buffer.from(encode(JSON.stringify({ format: 1, id: "mac", cards }), "macroman")));
  assert.is(JSON.parse(run("content", "--pack", pack).stdout).cards.at(-1).text, cards[0].text);
});

test("AD.02 import prints a pack that check accepts, and names skipped rows on standard error", () => {
  const sheet = xlsxOf([...SHEETS.kahoot, [4, "Both?", "a", "b", "", 20, "1,2"]]);
  const { status, stdout, stderr } = run("import", file("Été 2.xlsx", sheet));
  const { id, cards } = JSON.parse(stdout);
  assert.equal([status, id, cards.map(({ kind }) => kind)], [0, "ete-2-questions", ["quiz", "quiz"]]);
  assert.is(stderr, "Été 2.xlsx: row 8 skipped: Several answers are marked right. A card has just one.\n");
  assert.is(run("check", file("pack.json", stdout)).stdout, "pack.json: ok\n");
});

test("import fails with one clear line for a file that it cannot read", () => {
  const failures = [
    [[], "Name one question file"],
    [["none.csv"], "none.csv: There is no such file."],
    [[file("letter.txt", "Dear parents")], "letter.txt: No questions were recognized."],
    [[file("cut.xlsx", xlsxOf(SHEETS.kahoot).subarray(0, 200))], "cut.xlsx: This file could not be read"],
    [[homeMade("first-is-right")], /labelled as the right answer\. .*--columns/],
    [[homeMade("no-header")], /No row of labels.*--columns.*--no-header/],
    [[homeMade("one-cell"), "--columns", "skip,question,answers"], "Just one column must be the right answer"],
    [[homeMade("one-cell"), "--columns", "skip,questoin"], 'Did you mean "question"?'],
    [[homeMade("one-cell"), "--encoding", "mac"], "--encoding takes Windows-1252, MacRoman"],
    [[homeMade("one-cell"), "--no-header"], "--no-header needs --columns"],
    [[homeMade("one-cell"), "--columns", "question,key", "--header", "--no-header"], "not both"],
  ];
  for (const [args, message] of failures) {
    const { status, stdout, stderr } = run("import", ...args);
    assert.equal([status, stdout, stderr.trim().split("\n").length], [1, "", 1]);
    assert.match(stderr, message);
  }
});

test("check reads packs as Windows editors save them, each stacked on those before it", () => {
  const text = JSON.stringify({ ...HARBOUR, name: "Café" }, null, 2).replaceAll("\n", "\r\n");
  const files = [
    file("mark.json", `\ufeff${text}`),
    file("wide.json", Buffer.from(`\ufeff${text}`, "utf16le")),
    file("ansi.json", Buffer.from(text, "latin1")),
    file("more.json", JSON.stringify({ format: 1, id: "more", place: HARBOUR.place })),
  ];
  assert.is(run("check", ...files).stdout, files.map((name) => `${name}: ok\n`).join(""));
  assert.is(run("check", "more.json").status, 1);
});

test("the package exports the JSON Schema that the site serves", () => {
  const path = createRequire(resolve("package.json")).resolve("clean-air-trail/pack.schema.json");
  assert.is(path, resolve("dist/web/pack.schema.json"));
  assert.equal(JSON.parse(readFileSync(path, "utf8")).required, ["format", "id"]);
});

test("import and check say when an encoding is not certain, and --encoding settles it", () => {
  const sheet = file("cafe.csv", Buffer.from(encode("Question,A,B,Answer\rWhere?,In a café,Out,A\r", "macroman")));
  assert.match(run("import", sheet).stderr, /line 2: .*not certain.*"In a café" \(MacRoman\).*--encoding MacRoman/);
  const { stdout, stderr } = run("import", sheet, "--encoding", "mac-roman");
  assert.equal([keysIn(JSON.parse(stdout).cards), stderr], [["In a café"], ""]);
  const pack = JSON.stringify({ ...HARBOUR, name: "30° ÷ 2" });
  const checked = run("check", file("warm.json", Buffer.from(encode(pack, "macroman"))));
  assert.match(checked.stdout + checked.stderr, /not certain.*Save the file as UTF-8/);
});

test.run();
