import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtInPack, parsePack } from "../../content/built-in";
import { createContent } from "../../content/content";
import type { Pack } from "../../content/schema/pack";
import { unseal } from "../../src/save/format";
import { OWN_PACK_FORMAT, SHELF_FORMAT, type Shelf } from "../../src/save/packs";
import { readWorkshopView, writeWorkshopView } from "../../src/save/workshop-view";
import { keepPack, movePack, removePack, stackShelf, switchPack, usablePart } from "../../src/platform/packs/stack";

const fixture = (name: string) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
const readShelf = (stored: unknown) => unseal(SHELF_FORMAT, stored);
const readOwnPack = (stored: unknown) => unseal(OWN_PACK_FORMAT, stored);
const GAME = builtInPack();
const SHELF = readShelf(fixture("pack-shelf-1")) as Shelf;
const OWN = readOwnPack(fixture("workshop-pack-1")) as Pack;
const HARBOUR = parsePack(SHELF.packs[0].json).pack;
const MORE_FERRIES: Pack = { format: 1, id: "more", place: [{ board: "canada", space: 2, spot: "idling-ferry" }] };
const statesOf = (shelf: Shelf, hosted: Pack[] = []) =>
  stackShelf([GAME], hosted, shelf).map(({ id, state }) => `${id} ${state}`);

test("a shelf, a Workshop pack and a tab's place of format 1 open", () => {
  assert.equal(statesOf(SHELF, [{ format: 1, id: "school" }]), ["school off", "harbour on", "resting off"]);
  const content = createContent([GAME, HARBOUR, OWN]);
  assert.is(content.cards.get("card-1").answers[0].text, "The outside door");
  assert.is(content.boards.get("canada").spaces[2], "idling-ferry");
  assert.equal(writeWorkshopView(readWorkshopView(fixture("workshop-place-1"))), fixture("workshop-place-1"));
});

test("newer and damaged values are told apart, and an unreadable view is a first visit", () => {
  for (const read of [readShelf, readOwnPack]) {
    assert.is(read({ format: 2 }), "newer");
    for (const stored of [7, "", {}, { format: 1, stamp: 1, value: { packs: [null] } }])
      assert.is(read(stored), "damaged");
  }
  for (const stored of [
    7,
    { ...fixture("workshop-place-1"), format: 2 },
    { format: 1, room: "constructor", editing: 3 },
  ])
    assert.equal(readWorkshopView(stored), readWorkshopView(null));
});

test("a pack that needs another waits while that one is off, later or gone", () => {
  const shelf = keepPack(removePack(SHELF, "resting"), MORE_FERRIES, "more.json");
  assert.equal(statesOf(shelf), ["harbour on", "more on"]);
  assert.equal(statesOf(switchPack(shelf, { id: "harbour", isHosted: false }, false)), ["harbour off", "more waiting"]);
  assert.equal(statesOf(movePack(shelf, "more", -1)), ["more waiting", "harbour on"]);
  assert.equal(statesOf(removePack(shelf, "harbour")), ["more waiting"]);
  assert.equal(movePack(shelf, "more", 1), shelf);
});

test("a new version of a kept pack takes its place", () => {
  const { packs } = keepPack(SHELF, { ...HARBOUR, name: "Harbour 2" }, "new.json");
  assert.equal(
    packs.map(({ file }) => file),
    ["new.json", "packs/resting.json"],
  );
});

test("only the part of the Workshop's work that needs a missing pack is left out", () => {
  assert.is(usablePart(OWN, [GAME, HARBOUR]), OWN);
  assert.equal(usablePart(OWN, [GAME]), { ...OWN, place: [] });
  assert.is(usablePart(MORE_FERRIES, [GAME]), null);
  assert.ok(usablePart({ format: 1, id: "words", strings: { "hud.roll": "Go" } }, [GAME]));
});

test.run();
