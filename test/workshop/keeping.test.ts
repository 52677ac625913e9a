import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtInPack, parsePack } from "../../content/built-in";
import { withRepeatsHidden } from "../../content/check/repeats";
import { createContent } from "../../content/content";
import type { Card } from "../../content/schema/card";
import type { Pack } from "../../content/schema/pack";
import { seal, unseal } from "../../src/save/format";
import { ACCOUNT_COPY_FORMAT, NO_WORK, type AccountCopy } from "../../src/save/packs";
import { applyEdits } from "../../content/edits";
import { mergeWork } from "../../src/platform/packs/merge";
import { exportId, shelfId } from "../../src/platform/packs/naming";
import { EMPTY_PACK } from "../../src/platform/packs/stack";
import { resetOf } from "../../src/workshop/resets";
import { canada, content } from "../support/boards";

const GAME = builtInPack();
const QUIZ = [...content.cards.values()].find(({ kind }) => kind === "quiz");
const fact = (id: string, text = id): Card => ({ id, kind: "fact", text, answers: [] });
const packOf = (...cards: Card[]): Pack => ({ ...EMPTY_PACK, cards });
const reset = (pack: Pack, collection: "cards" | "boards", id: string) =>
  applyEdits(pack, resetOf(collection, id, createContent([GAME, pack]), content), content);

test("two unnamed exports have different ids, and a named one keeps its name", () => {
  const ids = [{}, { name: "五年级" }].flatMap((name) =>
    ["a", "b"].map((id) => exportId({ ...packOf(fact(id)), ...name })),
  );
  assert.is(new Set(ids).size, 4);
  assert.is(exportId({ ...packOf(fact("a")), name: "Room 12" }), "room-12");
});

test("two files called my-pack are both kept, unless one is a new version of the other", () => {
  const file = (...cards: Card[]) => ({ ...packOf({ ...QUIZ, hidden: true }, ...cards), id: "my-pack" });
  assert.is.not(shelfId(file(fact("b")), file(fact("a")), content), "my-pack");
  assert.is(shelfId(file(fact("a", "Mended"), fact("b")), file(fact("a")), content), "my-pack");
  assert.is(shelfId({ ...file(fact("b")), id: "ours" }, { ...file(fact("a")), id: "ours" }, content), "ours");
});

test("resetting a card that another now repeats leaves a pack that can be exported", () => {
  const twin = { ...QUIZ, id: "twin" };
  const pack = reset(packOf({ ...QUIZ, text: "Something else?" }, twin), "cards", QUIZ.id);
  assert.equal(parsePack(pack).pack.cards, [{ ...QUIZ, hidden: true }, twin]);
});

test("a repeat that is already stored is exported hidden", () => {
  const cards = withRepeatsHidden([{ ...QUIZ, id: "twin" }, fact("a"), fact("b", "a")], content.cards.values());
  assert.equal(
    parsePack(packOf(...cards)).pack.cards.map(({ hidden = false }) => hidden),
    [true, false, true],
  );
});

test("resetting a board gives its cities their names back, and deleting one takes only its own cities", () => {
  const cities = [
    { ...content.cities.get("toronto"), name: "T.O." },
    { id: "town", name: "Town" },
  ];
  const stops = ["town", "halifax"].map((city, index) => ({ city, space: index + 1, crate: false }));
  const pack = { ...EMPTY_PACK, cities, boards: [{ ...canada, id: "mine", cities: stops }] };
  assert.equal(reset(pack, "boards", "canada").cities, [cities[1]]);
  assert.equal(reset(pack, "boards", "mine"), { ...EMPTY_PACK, cities: [cities[0]] });
});

test("work from two devices is joined, and an edit outlives a deletion", () => {
  const base = packOf(...["a", "b", "c", "d"].map((id) => fact(id)));
  const mine = { ...packOf(fact("a", "mine"), fact("c"), fact("e")), name: "Room 12" };
  const place = [{ board: "canada", space: 2, spot: null }];
  const theirs = { ...packOf(fact("a"), fact("b"), fact("d", "theirs"), fact("f")), place };
  assert.equal(mergeWork<Pack>(base, mine, theirs), {
    ...packOf(fact("a", "mine"), fact("d", "theirs"), fact("f"), fact("e")),
    name: "Room 12",
    place,
  });
  assert.equal(mergeWork(base, EMPTY_PACK, packOf(...base.cards, fact("f"))), packOf(fact("f")));
});

test("a browser's copy of an account's work of format 1 opens, with its unsent change", () => {
  const stored = JSON.parse(readFileSync("test/fixtures/account-copy-1.json", "utf8"));
  const copy = unseal(ACCOUNT_COPY_FORMAT, stored) as AccountCopy;
  assert.equal(
    [copy.work.own, copy.base, copy.revision],
    [packOf(fact("maples", "We have twelve maples.")), NO_WORK, 3],
  );
  assert.equal(seal(ACCOUNT_COPY_FORMAT, copy), stored);
});

test.run();
