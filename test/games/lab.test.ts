import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { aqhi, riskOf } from "../../content/aqhi";
import { loadContent, parsePack } from "../../content/built-in";
import { LEVERS, TOP_LEVEL, type Lever } from "../../content/lab-levers";
import type { Challenge } from "../../content/schema/lab";
import { RISKS } from "../../content/vocabulary";
import { SOLVED_FORMAT } from "../../src/games/lab/rules/progress";
import { unseal } from "../../src/save/format";
import { createLab, isSolved, measureOf, moveSlider, type LabWorld } from "../../src/games/lab/rules/world";

const content = loadContent();
const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => level);
const MEASURED = ["o3", "no2", "pm25", "aqhi"] as const;

function town(levels: Partial<Record<Lever, number>>, from = content) {
  const world = createLab(from);
  for (const lever of LEVERS) moveSlider(world, lever, levels[lever] ?? 0);
  return world;
}

const airOf = (world: LabWorld) => Object.fromEntries(MEASURED.map((name) => [name, measureOf(world, name)]));

/** Whether each setting of the free sliders meets every goal. */
function tryAll(challenge: Challenge, world: LabWorld, [lever, ...rest] = challenge.free): boolean[] {
  if (!lever) return [isSolved(world)];
  return LEVELS.flatMap((level) => (moveSlider(world, lever, level), tryAll(challenge, world, rest)));
}

test("the lab has six challenges", () => assert.is(new Set(content.lab.challenges.map(({ id }) => id)).size, 6));

for (const challenge of content.lab.challenges) {
  test(`the challenge ${challenge.id} starts unsolved and can be solved, but not by most settings`, () => {
    const world = createLab(content, challenge);
    assert.not(isSolved(world));
    const results = tryAll(challenge, world);
    assert.ok(results.includes(true));
    assert.ok(results.filter(Boolean).length < results.length / 2);
  });
}

test("every slider moves the air only in its true direction, by the board's formula", () => {
  const levels = fc.record(Object.fromEntries(LEVERS.map((lever) => [lever, fc.nat(TOP_LEVEL - 1)])));
  const property = fc.property(levels, fc.constantFrom(...LEVERS), (start, lever) => {
    const world = town(start);
    const before = airOf(world);
    const reason = moveSlider(world, lever, start[lever] + 1);
    const { o3, no2, pm25, aqhi: reading } = airOf(world);
    const direction = lever === "wind" || lever === "rain" ? -1 : 1;
    for (const name of MEASURED) assert.ok((measureOf(world, name) - before[name]) * direction >= 0, name);
    assert.is(reading, aqhi({ o3, no2, pm25, pm25LastHour: pm25 }));
    assert.is(reason === `${lever}.up`, o3 !== before.o3 || pm25 !== before.pm25, "the reason fits the change");
    assert.ok(content.strings.has(`lab.why.${reason}`));
  });
  fc.assert(property, { seed: 5, numRuns: 400 });
});

test("a challenge's praise names a cause that every solution has", () => {
  const causes = {
    "rush-hour": "traffic",
    "ozone-recipe": "sunshine",
    "smoky-day": "rain",
    "weather-mystery": "inversion",
  };
  for (const [id, cause] of Object.entries(causes)) {
    const challenge = content.lab.challenges.find((candidate) => candidate.id === id);
    const others = challenge.free.filter((lever) => lever !== cause);
    assert.not(tryAll(challenge, createLab(content, challenge), others).includes(true), id);
  }
});

test("a challenge is solved only while its goals hold", () => {
  const world = createLab(content, content.lab.challenges[0]);
  const after = (level: number) => (moveSlider(world, "traffic", level), isSolved(world));
  assert.equal([0, TOP_LEVEL, 0].map(after), [true, false, true]);
});

test("a slider that goes down is said to change the air only if it did", () => {
  const levels = fc.record(Object.fromEntries(LEVERS.map((lever) => [lever, fc.nat(TOP_LEVEL)])));
  const property = fc.property(levels, fc.constantFrom(...LEVERS), (start, lever) => {
    const world = town({ ...start, [lever]: Math.max(1, start[lever]) });
    const before = JSON.stringify(airOf(world));
    const reason = moveSlider(world, lever, measureOf(world, lever) - 1);
    assert.is(reason === `${lever}.down`, JSON.stringify(airOf(world)) !== before, reason);
  });
  fc.assert(property, { seed: 5, numRuns: 400 });
});

test("ozone needs both gases and sunshine, and sunshine makes nothing else", () => {
  const { o3 } = content.lab.background;
  assert.is(measureOf(town({ traffic: 5, industry: 5 }), "o3"), o3);
  assert.is(measureOf(town({ sunshine: 5 }), "o3"), o3);
  const [dull, sunny] = [0, 5].map((sunshine) => airOf(town({ traffic: 3, sunshine })));
  assert.ok(sunny.o3 > dull.o3);
  assert.equal([sunny.no2, sunny.pm25], [dull.no2, dull.pm25]);
});

test("a move that can do nothing says why", () => {
  assert.is(moveSlider(town({}), "sunshine", 4), "no-gases");
  assert.is(moveSlider(town({}), "rain", 4), "nothing");
  assert.is(moveSlider(town({ traffic: 3, wind: 5 }), "inversion", 4), "no-lid");
  assert.is(moveSlider(town({ traffic: 3 }), "traffic", 0), "traffic.down");
});

test("smoke alone takes the town through every risk category", () => {
  const risks = LEVELS.map((wildfire) => riskOf(measureOf(town({ wildfire }), "aqhi")));
  assert.equal([...new Set(risks)], [...RISKS]);
});

test("a locked slider and a level that does not exist change nothing", () => {
  const world = createLab(content, content.lab.challenges[0]);
  const before = airOf(world);
  assert.is(moveSlider(world, "wind", 5), null);
  for (const level of [-1, 6, 1.5, NaN]) assert.is(moveSlider(world, "traffic", level), null);
  assert.equal(airOf(world), before);
});

test("a pack that changes the board's sources changes the lab, and a lab that names no source is refused", () => {
  const traffic = { ...content.sources.get("traffic"), emissions: { o3: 0, no2: 0, pm25: 0 } };
  const { pack } = parsePack({ format: 1, id: "electric", sources: [traffic] });
  assert.equal(airOf(town({ traffic: 5 }, loadContent([pack!]))), airOf(town({})));
  const lab = { ...content.lab, emitters: [{ lever: "traffic", source: "dragons", spots: 1 }] };
  assert.is(parsePack({ format: 1, id: "dragons", lab }).pack, null);
});

test("progress is read from format 1, and left alone when damaged or newer", () => {
  const fixture = JSON.parse(readFileSync("test/fixtures/lab-progress-1.json", "utf8"));
  assert.equal(unseal(SOLVED_FORMAT, fixture), ["rush-hour", "ozone-recipe"]);
  for (const damaged of [null, "words", { format: 1, solved: 3 }]) assert.is(unseal(SOLVED_FORMAT, damaged), "damaged");
  assert.is(unseal(SOLVED_FORMAT, { format: 2, solved: ["mayor"] }), "newer");
});

test.run();
