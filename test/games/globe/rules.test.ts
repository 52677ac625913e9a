import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { apply } from "../../../src/games/globe/rules/commands";
import { badgesOf, isWon } from "../../../src/games/globe/rules/passport";
import { JOURNEY_FORMAT } from "../../../src/games/globe/rules/record";
import { pegsPassed, slowing } from "../../../src/games/globe/rules/spin";
import { createGlobe, journeyOf, newJourney } from "../../../src/games/globe/rules/world";
import { unseal } from "../../../src/save/format";
import { CONTENT } from "../../support/game";

const COUNTRIES = [...CONTENT.countries.values()];
const globeOf = (seed: number) => createGlobe(CONTENT.countries, newJourney(seed));
const roundOf = (world) => journeyOf(world).round;
const pickRight = (world) => apply(world, { type: "pick", country: roundOf(world).country });

function spun(seed = 1) {
  const world = globeOf(seed);
  apply(world, { type: "spin" });
  return world;
}

function playDeck(world): string[] {
  const dealt = [];
  while (apply(world, { type: "spin" }).type === "spun") {
    dealt.push(roundOf(world).country);
    pickRight(world);
  }
  return dealt;
}

test("US-001 a spin deals one country by the seed, with six to pick from, and cannot be spun away", () => {
  const world = spun();
  const round = roundOf(world);
  assert.equal(roundOf(spun()), round);
  assert.is(new Set(round.choices).size, 6);
  assert.ok(round.choices.includes(round.country));
  assert.is(apply(world, { type: "spin" }).type, "not-now");
  assert.equal(roundOf(world), round);
  assert.not.equal(playDeck(globeOf(2)), playDeck(globeOf(3)));
});

test("US-002 clues come one at a time, and each costs a star, as the list does", () => {
  const starsAfter = (...types) => {
    const world = spun();
    for (const type of types) apply(world, { type });
    const { clues } = roundOf(world);
    pickRight(world);
    return [clues, roundOf(world).stars];
  };
  assert.equal(starsAfter(), [1, 3]);
  assert.equal(starsAfter("pass"), [2, 2]);
  assert.equal(starsAfter("help", "help"), [1, 2]);
  assert.equal(starsAfter("pass", "pass", "help"), [3, 1]);
  assert.equal(starsAfter("pass", "pass", "pass"), [3, 0]);
});

test("US-003 a wrong country brings the next clue, and a repeat or a muddle costs nothing", () => {
  const world = spun();
  const guess = (text: string) => [apply(world, { type: "guess", text }).type, roundOf(world).clues];
  assert.equal(guess("xqzzy"), ["unknown", 1]);
  assert.equal(guess("Austrlia"), ["unclear", 1]);
  assert.equal(guess("South America"), ["elsewhere", 1]);
  assert.equal(guess("Portugal"), ["missed", 2]);
  assert.equal(guess("portugal!"), ["repeated", 2]);
  assert.equal(guess("Suède"), ["missed", 3]);
  assert.equal(guess("Polonia"), ["revealed", 3]);
  assert.equal(journeyOf(world).stars, { [roundOf(world).country]: 0 });
});

test("US-007 no country repeats until the deck is done; a reset keeps the best stamps and an erase does not", () => {
  const world = globeOf(5);
  assert.equal(playDeck(world).sort(), COUNTRIES.map(({ id }) => id).sort());
  apply(world, { type: "reset" });
  for (const type of ["spin", "pass", "pass", "pass"] as const) apply(world, { type });
  assert.is(journeyOf(world).dealt.length, 1);
  assert.equal(Object.values(journeyOf(world).stars), Array(40).fill(3));
  apply(world, { type: "erase" });
  assert.equal({ ...journeyOf(world), random: 0 }, { random: 0, dealt: [], stars: {}, round: null });
});

test("US-008 a spin is over a full turn, and where it stops says nothing of the country", () => {
  const world = globeOf(8);
  const SPINS = 2000;
  let nearby = 0;
  for (let count = 0; count < SPINS; count++) {
    const { degrees } = apply(world, { type: "spin" })["spin"];
    const [longitude] = CONTENT.countries.get(roundOf(world).country).at;
    assert.ok(degrees > 360);
    if (Math.cos(((-80 - degrees - longitude) * Math.PI) / 180) > Math.cos(Math.PI / 4)) nearby++;
    apply(world, { type: "reset" });
  }
  assert.ok(Math.abs(nearby / SPINS - 0.25) < 0.03, `${nearby} stops were in the country's quarter of the globe`);
});

test("US-008 the clicks slow with the globe", () => {
  const clicks = Array.from({ length: 3200 }, (_, ms) => ms).filter(
    (ms) => pegsPassed(890 * slowing((ms + 1) / 3200)) > pegsPassed(890 * slowing(ms / 3200)),
  );
  const gaps = clicks.slice(1).map((ms, index) => ms - clicks[index]);
  assert.is(clicks.length, 29);
  assert.ok(gaps.every((gap, index) => index === 0 || gap >= gaps[index - 1] - 1));
  assert.ok(gaps.at(-1) > 5 * gaps[0]);
});

test("Passport: badges are won by stamps, not by cards that were only seen", () => {
  const won = (stars) => badgesOf(COUNTRIES, stars).flatMap((badge) => (isWon(badge) ? badge.id : []));
  assert.equal(won({ CA: 0, XX: 3 }), []);
  assert.equal(won({ AU: 1, NZ: 2, FJ: 1 }), ["first", "oceania"]);
  assert.equal(won({ CA: 3, US: 3, BR: 3, JP: 3, FR: 3 }), ["first", "sharp"]);
  assert.is(won(Object.fromEntries(COUNTRIES.map(({ id }) => [id, 3]))).length, 10);
});

test("a game saved after any commands goes on as if it had never stopped", () => {
  const command = fc.oneof(
    fc.record({ type: fc.constantFrom("spin", "spin", "pass", "help", "close", "reset") }),
    fc.record({ type: fc.constant("guess"), text: fc.constantFrom("Peru", "Japan", "Chad", "", "__proto__") }),
  );
  const property = fc.property(fc.nat(), fc.array(command, { maxLength: 30 }), (seed, commands) => {
    const world = globeOf(seed);
    for (const each of commands) apply(world, each);
    const stored = JSON.parse(JSON.stringify({ format: 1, ...journeyOf(world) }));
    const again = createGlobe(CONTENT.countries, unseal(JOURNEY_FORMAT, stored));
    for (const type of ["pass", "pass", "pass", "spin"] as const)
      assert.equal(apply(again, { type }), apply(world, { type }));
    assert.equal(journeyOf(again), journeyOf(world));
  });
  fc.assert(property, { seed: 4, numRuns: 25 });
});

test("the first format opens whole, with the stamp of a country whose pack has gone; damage and later formats do not", () => {
  const { format, ...saved } = JSON.parse(readFileSync("test/fixtures/globe-journey-1.json", "utf8"));
  assert.equal(journeyOf(createGlobe(CONTENT.countries, unseal(JOURNEY_FORMAT, { format, ...saved }))), saved);
  assert.is(saved.stars.PT, 2);
  for (const change of [{ format: 2 }, { stars: { CA: 9 } }, { round: { country: "CA" } }, { dealt: null }])
    assert.is(unseal(JOURNEY_FORMAT, { format, ...saved, ...change }), change.format ? "newer" : "damaged");
  assert.is(unseal(JOURNEY_FORMAT, "text"), "damaged");
});

test.run();
