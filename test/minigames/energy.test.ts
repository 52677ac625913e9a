import { test } from "uvu";
import * as assert from "uvu/assert";
import { rules } from "../../minigames/energy/rules";
import { createRunner } from "../../minigames/runner";
import { playRound, press } from "../support/minigame-script";

const CLEAN = ["wind", "sun", "water"];
const offered = (seed: number) => rules.display(rules.create({ seed, relaxed: false })).controls.map(({ id }) => id);
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

test("MG.04 every round offers one clean source and two dirty ones, and each turns up in each place", () => {
  const seen = new Set<string>();
  for (const sources of SEEDS.map(offered)) {
    assert.is(new Set(sources).size, 3);
    assert.is(sources.filter((source) => CLEAN.includes(source)).length, 1);
    sources.forEach((source, slot) => seen.add(`${source} ${slot}`));
  }
  assert.is(seen.size, 18);
});

test("MG.04 the sun is offered only by day, and daylight does not give the answer away", () => {
  const rounds = SEEDS.map((seed) => {
    const { prompt } = rules.display(rules.create({ seed, relaxed: false }));
    const clean = offered(seed).find((source) => CLEAN.includes(source));
    return `${clean} by ${prompt.key === "energy.prompt-by-day" ? "day" : "night"}`;
  });
  assert.equal([...new Set(rounds)].sort(), [
    "sun by day",
    "water by day",
    "water by night",
    "wind by day",
    "wind by night",
  ]);
});

test("MG.04 a choice sounds and explains itself before any time passes", () => {
  for (const source of offered(1)) {
    const runner = createRunner(rules, { seed: 1, relaxed: false });
    runner.send(press(source));
    const [sound, why] = runner.takeEvents();
    assert.equal(sound, { type: "sound", id: CLEAN.includes(source) ? "right" : "wrong" });
    assert.is(why.type === "say" && why.line.key, `energy.why.${source}`);
  }
});

test("MG.04 the sky follows the choice, and a dirty one is told which was clean", () => {
  const clean = offered(1).find((source) => CLEAN.includes(source));
  for (const source of offered(1)) {
    const { runner, outcome } = playRound(rules, { seed: 1, relaxed: false }, () => press(source));
    assert.is(rules.display(runner.world).prompt?.key, source === clean ? "energy.sky.clean" : "energy.sky.dirty");
    if (source !== clean) assert.equal(outcome?.summary.values?.clean, { key: `energy.${clean}`, values: undefined });
  }
});

test.run();
