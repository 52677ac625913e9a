import { test } from "uvu";
import * as assert from "uvu/assert";
import { ratingOf, scoreOf } from "../../../content/route-vocabulary";
import { barOf } from "../../../src/games/routes/rules/bar";
import { apply, choicesOf } from "../../../src/games/routes/rules/commands";
import { isUnlocked, linksOf } from "../../../src/games/routes/rules/progress";
import {
  countOf,
  createRoute,
  phaseOf,
  placeOf,
  planetIs,
  tallyOf,
  type RouteEvent,
  type RouteWorld,
} from "../../../src/games/routes/rules/world";
import { CONTENT } from "../../support/game";
import { coast, fly, fuels, order, sketch } from "../../support/routes";

/** The bar by first letters, with a dash for each spent cell. */
const lettersOf = (world: RouteWorld) =>
  barOf(world)
    .map(({ fuel, isSpent }) => (isSpent ? "-" : fuel[0]))
    .join("");
const endOf = (events: RouteEvent[]) => events.at(-1)["mishap"] ?? events.at(-1).type;
const LINE = sketch("a b c:goal", "arb bbc", { cells: 3 });

test("Level-Based Puzzle: a cell follows only its own colour, and one with no arc maroons the probe", () => {
  assert.is(endOf(fly(createRoute(LINE), "rbg")), "won");
  assert.is(endOf(fly(createRoute(LINE), "r")), "empty");
  const world = createRoute(LINE);
  assert.equal(fly(world, "rgb").at(-1), { type: "stuck", at: 1, mishap: "no-arc", fuel: "green" });
  assert.is(lettersOf(world), "--b");
});

test("Level-Based Puzzle: the goal waits for every star", () => {
  const level = sketch("a b:star c:goal", "arc abb bgc cyb");
  assert.is(endOf(fly(createRoute(level), "r")), "stars-left");
  assert.is(endOf(fly(createRoute(level), "ryg")), "won");
});

test("Level-Based Puzzle: fewer hops and bonuses raise the score, and only the best earns three stars", () => {
  const level = sketch("a b:sample c d:goal", "ard abb brd agc crd");
  const scores = ["r", "gr", "br"].map((bar) => {
    const world = createRoute(level);
    fly(world, bar);
    return scoreOf(tallyOf(world));
  });
  assert.equal(scores, [1950, 1900, 2400]);
  assert.equal(
    [2400, 2350, 1950].map((score) => ratingOf(score, 2400)),
    [3, 2, 1],
  );
});

test("Fuel Bar Input: cells are added, reordered and dropped within the bar and the stock, and a refusal changes nothing", () => {
  const world = createRoute({ ...LINE, stock: { red: 1 } });
  assert.is(apply(world, { type: "go" }), "no-fuel");
  order(world, { type: "add", fuel: "red" });
  assert.is(apply(world, { type: "add", fuel: "red" }), "no-stock");
  for (const fuel of fuels("bg")) order(world, { type: "add", fuel });
  assert.is(apply(world, { type: "add", fuel: "blue" }), "full");
  assert.is(apply(world, { type: "move", slot: 0, to: 3 }), "not-now");
  order(world, { type: "move", slot: 2, to: 0 });
  assert.is(lettersOf(world), "grb");
  order(world, { type: "remove", slot: 0 });
  order(world, { type: "go" });
  assert.is(apply(world, { type: "remove", slot: 0 }), "not-now");
  assert.is(lettersOf(world), "rb");
});

test("a sealed bar can only be reordered, and must be empty to land", () => {
  const level = sketch("a b:goal", "arb aba", { cells: 2, sealed: fuels("rb") });
  assert.is(apply(createRoute(level), { type: "remove", slot: 0 }), "sealed");
  assert.is(endOf(fly(createRoute(level), "rb")), "heavy");
  assert.is(endOf(fly(createRoute(level), "br")), "won");
});

test("Control Buttons: STOP puts the probe, the stars and the bar back as they were", () => {
  const world = createRoute(sketch("a b:star c:spare d e:goal", "arb brc cbd dge"));
  fly(world, "rrr", ["blue"]);
  assert.is(lettersOf(world), "----");
  order(world, { type: "stop" });
  assert.equal([placeOf(world), lettersOf(world), tallyOf(world)], [0, "rrr", { hops: 0, stars: 0, samples: 0 }]);
});

test("power-up: a spare cell burns next, beyond the bar's limit", () => {
  const level = sketch("a b:spare c d:goal", "arb bbc cgd", { cells: 2 });
  assert.is(endOf(fly(createRoute(level), "rg", ["blue"])), "won");
  assert.is(endOf(fly(createRoute(level), "rg", [null])), "no-arc");
});

test("power-up: a fan destroys one smog cloud, which is skipped on the same cell", () => {
  const level = sketch("a b:blower c:smog d e:smog f:goal", "arb abc bbc cbd dge egf drf");
  assert.is(endOf(fly(createRoute(level), "br")), "smog");
  assert.is(endOf(fly(createRoute(level), "rbg")), "smog");
  const world = createRoute(level);
  assert.is(endOf(fly(world, "rbr")), "won");
  assert.is(tallyOf(world).hops, 3);
  assert.is(endOf(fly(createRoute(sketch("a b:blower c:smog d:goal", "arb bbc cbc")), "rb")), "adrift");
});

test("power-up: a warp reaches any joined planet but smog, against an arrow too, and burns nothing", () => {
  const world = createRoute(sketch("a b:warp c d:smog e:goal", "arb cgb bbd cre"));
  fly(world, "rr");
  assert.equal(choicesOf(world), [0, 2]);
  assert.is(apply(world, { type: "choose", choice: 4 }), "not-now");
  order(world, { type: "choose", choice: 2 });
  assert.is(endOf(coast(world)), "won");
});

test("power-up: an ejector removes a cell from the input", () => {
  const level = sketch("a b:eject c d:goal", "arb bbc cgd", { sealed: fuels("rbyg") });
  assert.is(endOf(fly(createRoute(level), "rbyg", ["yellow"])), "won");
  assert.is(endOf(fly(createRoute(level), "rbyg", [null])), "no-arc");
});

test("Open Map Puzzle: fog lifts two arcs ahead and stays lifted, and a dock keeps what came before it", () => {
  const world = createRoute(sketch("a b:star c:dock d:star e f g:goal", "arb brc crd dre erf frg", { fog: true }));
  const fogged = () => world.planets.map((_, place) => Number(planetIs(world, place, "Fogged"))).join("");
  assert.is(fogged(), "0001111");
  assert.is(endOf(fly(world, "rrb")), "docked");
  assert.equal([lettersOf(world), phaseOf(world), fogged()], ["", "planning", "0000011"]);
  fly(world, "r");
  order(world, { type: "stop" });
  assert.equal([placeOf(world), countOf(world, "star").taken, fogged()], [2, 1, "0000001"]);
  assert.is(endOf(fly(world, "rrrr")), "won");
  assert.is(tallyOf(world).hops, 6);
});

test("Menu: each goal of a branching level unlocks its own path", () => {
  const openAfter = (...goals: string[]) => {
    const links = linksOf(CONTENT.routes, [{ id: "crossroads", score: 1, rating: 1, goals }]);
    return [...CONTENT.routes.values()].filter((level) => isUnlocked(level, links)).map(({ id }) => id);
  };
  assert.equal(openAfter(), ["lift-off"]);
  assert.equal(openAfter("g"), ["lift-off", "running-low"]);
  assert.equal(openAfter("h"), ["lift-off", "round-again"]);
});

test.run();
