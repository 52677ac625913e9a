import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadContent } from "../../content/built-in";
import { ITEMS, rules, YARD } from "../../minigames/compost/rules";
import { mouthOf } from "../../minigames/sorting/rules/world";
import { timeLeft } from "../../minigames/world";
import { playRound } from "../support/minigame-script";
import { rightBin, sorting } from "../support/sorting-script";

test("MG.10 every item has a model and a name", () => {
  const { models, strings } = loadContent();
  for (const id of Object.values(ITEMS).flat()) assert.ok(models.has(id) && strings.has(`compost.item.${id}`), id);
});

test("MG.10 the fastest player runs out of time before items, and no bin overflows", () => {
  const { runner, outcome } = playRound(rules, { seed: 1, relaxed: false }, sorting(Infinity));
  assert.is(timeLeft(runner.world), 0);
  assert.ok(Number(outcome?.summary.values?.["count"]) > 50);
  assert.ok(runner.world.bodies.size <= 10);
});

test("MG.10 Relaxed deals ten items, and the bins in the garden can be tapped", () => {
  const { outcome } = playRound(rules, { seed: 1, relaxed: true }, (world) => {
    const bin = YARD.bins.find(({ id }) => id === rightBin(world));
    return bin && { type: "down", ...mouthOf(bin) };
  });
  assert.equal(outcome?.summary.values, { count: 10 });
});

test.run();
