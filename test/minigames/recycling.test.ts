import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadContent } from "../../content/built-in";
import type { Point } from "../../minigames/contract";
import { currentItem, mouthOf } from "../../minigames/sorting/rules/world";
import { MATERIALS, rules, YARD } from "../../minigames/recycling/rules";
import { createRunner } from "../../minigames/runner";
import { playRound } from "../support/minigame-script";
import { sorting } from "../support/sorting-script";

const setup = { seed: 1, relaxed: false };
const { home, bins } = YARD;

/** Where the first item is, and where it is going, after the pointer has moved from it to a place and let go. */
function dragTo(to: Point) {
  const { world, send } = createRunner(rules, setup);
  send({ type: "down", ...home });
  send({ type: "move", ...to });
  send({ type: "up", ...to });
  const { Item } = world.components;
  const item = currentItem(world);
  return { target: Item.target[item], x: Item.x[item], y: Item.y[item] };
}

test("MG.08 every item and every new thing has a model and words", () => {
  const { models, strings } = loadContent();
  for (const { items, gifts } of Object.values(MATERIALS)) {
    for (const id of items) assert.ok(models.has(id) && strings.has(`recycling.item.${id}`), id);
    for (const id of gifts) assert.ok(models.has(id) && strings.has(`recycling.right.${id}`), id);
  }
});

test("MG.08 a round is ten different items, with at least two for each bin", () => {
  for (let seed = 0; seed < 30; seed++) {
    const world = rules.create({ seed, relaxed: false });
    const deck = world.components.Sorter.deck[world.round];
    assert.is(new Set(deck.map(({ id }) => id)).size, 10);
    assert.equal(bins.map(({ id }) => deck.filter(({ bin }) => bin === id).length).sort(), [2, 2, 3, 3]);
  }
});

test("MG.08 an item goes to the bin that it is dropped on or swiped at", () => {
  for (const bin of bins) {
    assert.is(dragTo(mouthOf(bin)).target, bin.id);
    const swipe = { x: home.x + Math.sign(bin.x) * 80, y: home.y + Math.sign(bin.y - 100 - home.y) * 50 };
    assert.is(dragTo(swipe).target, bin.id);
  }
});

test("MG.08 a nudge, or a swipe between two bins, puts the item back", () => {
  for (const [across, down] of [
    [30, 20],
    [-110, 0],
    [0, 200],
  ]) {
    assert.equal(dragTo({ x: home.x + across, y: home.y + down }), { target: null, ...home });
  }
});

test("MG.08 a wrong bin names the right one, and every item comes to rest inside its own", () => {
  for (let seed = 0; seed < 8; seed++) {
    const { runner, events } = playRound(rules, { seed, relaxed: false }, sorting(0, 10));
    const { components, bodies, round } = runner.world;
    const { Item, Sorter } = components;
    const named = events.flatMap((event) => (event.type === "say" ? [event.line.values?.["bin"]] : []));
    assert.equal(
      named,
      Sorter.deck[round].map(({ bin }) => ({ key: `recycling.bin.${bin}`, values: undefined })),
    );
    assert.is(bodies.size, 10);
    for (const item of bodies.keys()) {
      const [bin] = bins.filter(({ id }) => id === Item.waste[item].bin);
      assert.ok(
        Math.abs(Item.x[item] - bin.x) < 50 && Item.y[item] < bin.y && Item.y[item] > bin.y - 150,
        `seed ${seed}`,
      );
    }
  }
});

test("MG.08 an item in the air cannot be sent again", () => {
  const { world, send } = createRunner(rules, setup);
  for (const { id } of bins) send({ type: "press", control: id });
  assert.is(Math.abs(world.components.Sorter.score[world.round]), 1);
  assert.is(world.components.Item.target[currentItem(world)], bins[0].id);
});

test.run();
