import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parsePack } from "../../../content/built-in";
import { formatProblems } from "../../../content/check/problem";
import { placesOf } from "../../../content/routes/chart";
import { createMachine, type Choice } from "../../../content/routes/moves";
import { solve } from "../../../content/routes/solver";
import { FEATURES, scoreOf, type Fuel } from "../../../content/route-vocabulary";
import { RouteSchema, type RouteLevel } from "../../../content/schema/route";
import { is } from "valibot";
import { barOf } from "../../../src/games/routes/rules/bar";
import { apply, choicesOf } from "../../../src/games/routes/rules/commands";
import { hintFor, pumpCommand } from "../../../src/games/routes/rules/hints";
import { openMap } from "../../../src/games/routes/rules/open-map";
import { createRoute, phaseOf, placeOf, tallyOf, type RouteWorld } from "../../../src/games/routes/rules/world";
import { CONTENT } from "../../support/game";
import { coast, fly, fuels, order, setCell, sketch } from "../../support/routes";

const LEVELS = [...CONTENT.routes.values()];

/** Flies each of the solver's plans by the game's own rules. */
function provePlans(level: RouteLevel): void {
  const { plans, isComplete } = solve(level);
  assert.ok(isComplete);
  assert.is(plans.length, placesOf(level, "goal").length, level.id);
  for (const { legs, goal, score } of plans) {
    const world = createRoute(level);
    for (const { cells, choices } of legs) fly(world, cells, choices);
    assert.equal([phaseOf(world), placeOf(world), scoreOf(tallyOf(world))], ["won", goal, score], level.id);
  }
}

/** Does only what the hints say, and gives the score. */
function followHints(world: RouteWorld, wanted?: number[]): number {
  for (let asked = 0; phaseOf(world) !== "won"; asked++) {
    const hint = hintFor(world, wanted);
    assert.ok(asked < 80 && hint.type !== "lost", world.level.id);
    if (hint.type === "cell" && world.level.sealed) setCell(world, hint.slot, hint.fuel);
    else if (hint.type === "cell") order(world, pumpCommand(world, hint.fuel, hint));
    else order(world, hint.type === "choose" ? hint : { type: "go" });
    coast(world);
  }
  return scoreOf(tallyOf(world));
}

test("there are at least 24 levels, they grow longer, and every goal's plan wins by the game's own rules", () => {
  assert.ok(LEVELS.length >= 24);
  LEVELS.forEach(provePlans);
  const hops = (levels: RouteLevel[]) => levels.reduce((sum, level) => sum + solve(level).plans[0].hops, 0);
  const [first, middle, last] = [0, 9, 18].map((start) => hops(LEVELS.slice(start, start + 9)));
  assert.ok(first < middle && middle < last);
});

test("no level can be solved without the power-ups and docks that it holds", () => {
  for (const feature of ["spare", "blower", "warp", "eject", "dock"] as const) {
    const holders = LEVELS.filter((level) => placesOf(level, feature).length > 0);
    assert.ok(holders.length >= 2, feature);
    for (const level of holders) {
      const planets = level.planets.map((planet) => (planet.has === feature ? { ...planet, has: undefined } : planet));
      assert.equal(solve({ ...level, planets }).plans, [], `${level.id} without ${feature}`);
    }
  }
});

test("hints alone lead from a wrong bar to three stars at each goal of every level", () => {
  for (const level of LEVELS) {
    for (const { goal, score } of solve(level).plans) {
      const world = createRoute(level);
      if (!level.sealed) order(world, { type: "add", fuel: "green" });
      assert.equal([followHints(world, [goal]), placeOf(world)], [score, goal], level.id);
    }
  }
});

test("the colour that a hint lights is never refused, whatever fills the bar", () => {
  for (const level of LEVELS.filter(({ sealed }) => !sealed)) {
    for (const colours of [fuels("rbgy"), fuels("ygbr")]) {
      const world = createRoute(level);
      for (const fuel of colours) while (apply(world, { type: "add", fuel }) instanceof Array);
      assert.is(followHints(world), solve(level).plans[0].score, level.id);
    }
  }
});

test("at a station with no way on, the hint is to start again and not to press STOP", () => {
  const world = createRoute(sketch("a b:dock c:goal", "arb abc"));
  fly(world, "r");
  assert.equal(hintFor(world), { type: "dead-end" });
});

test("a hint keeps the good start of a bar, and says when a flight is lost", () => {
  const world = createRoute(sketch("a b:spare c d:goal", "arb brc cbd", { cells: 3 }));
  fly(world, "rgg");
  assert.equal(hintFor(world), { type: "lost" });
  order(world, { type: "stop" });
  assert.equal(hintFor(world), { type: "cell", slot: 1, fuel: "blue" });
  assert.is(barOf(world).length, 3);
});

test("on small random levels, the solver's best score is the best of every bar and answer flown by the rules", () => {
  const barsOf = (length: number): Fuel[][] =>
    length === 0 ? [[]] : barsOf(length - 1).flatMap((bar) => fuels("rb").map((fuel) => [...bar, fuel]));
  function bestFlown(level: RouteLevel, bar: Fuel[], choices: Choice[] = []): number {
    const world = createRoute(level);
    fly(world, bar, choices);
    if (phaseOf(world) !== "choosing") return phaseOf(world) === "won" ? scoreOf(tallyOf(world)) : 0;
    return Math.max(...[null, ...choicesOf(world)].map((choice) => bestFlown(level, bar, [...choices, choice])));
  }
  const features = fc.array(fc.constantFrom(...FEATURES.filter((feature) => feature !== "dock")), {
    minLength: 3,
    maxLength: 3,
  });
  const targets = fc.array(fc.constantFrom(..."abcde"), { minLength: 10, maxLength: 10 });
  let solvable = 0;
  const property = fc.property(features, targets, fc.boolean(), ([b, c, d], ends, isSealed) => {
    const arcs = ends.map((to, index) => `${"abcde"[index >> 1]}${"rb"[index % 2]}${to}`).join(" ");
    const level = sketch(`a b:${b} c:${c} d:${d} e:goal`, arcs, isSealed ? { sealed: fuels("rrbb") } : { cells: 3 });
    const bars = isSealed
      ? barsOf(4).filter((bar) => bar.filter((fuel) => fuel === "red").length === 2)
      : [1, 2, 3].flatMap(barsOf);
    const best = solve(level).plans[0]?.score ?? 0;
    solvable += Number(best > 0);
    assert.is(best, Math.max(...bars.map((bar) => bestFlown(level, bar))));
  });
  fc.assert(property, { seed: 9, numRuns: 250 });
  assert.ok(solvable > 80);
});

test("Open Map Puzzle: maps follow their seed, grow harder, go through a dock and can be finished from every dock", () => {
  assert.equal(openMap(5, 3), openMap(5, 3));
  assert.not.equal(openMap(5, 3), openMap(6, 3));
  for (const seed of [1, 2, 3]) {
    const hops = [1, 2, 3, 5, 8, 12, 500].map((depth) => {
      const level = openMap(seed, depth);
      assert.ok(is(RouteSchema, level) && level.fog);
      provePlans(level);
      for (const dock of placesOf(level, "dock"))
        assert.ok(solve(level, createMachine(level).launch(dock, 0, [])).plans[0]);
      const [plan] = solve(level).plans;
      assert.ok(plan.legs.length > 1);
      assert.is(followHints(createRoute(level)), plan.score);
      return plan.hops;
    });
    assert.ok(
      hops.every((length, index) => index === 0 || length > hops[index - 1]),
      `${hops}`,
    );
  }
});

const problemsOf = (...routes: RouteLevel[]) =>
  formatProblems(parsePack(JSON.stringify({ format: 1, id: "mod", routes })).problems);

test("check rejects an unsolvable level, and says what is in the way", () => {
  assert.is(problemsOf(sketch("a b:goal", "arb")), "");
  assert.match(
    problemsOf(sketch("a b:goal", "bra")),
    'error at routes[0].planets[1]: The level "sketch" cannot be solved: the goal "b" is out of reach. No arcs lead there',
  );
  assert.match(problemsOf(sketch("a b:star c:goal", "arb abc")), "No route collects every star");
  assert.match(problemsOf(sketch("a b c:goal", "arb brc", { cells: 1 })), 'more fuel than "cells" allows');
  assert.match(
    problemsOf(sketch("a b:goal", "arb", { cells: 2, sealed: fuels("rb") })),
    "No order of the sealed cells",
  );
});

test("check rejects a misdrawn level, and one that can never be opened", () => {
  assert.match(problemsOf(sketch("a b:goal", "arz")), 'arcs.red: This level has no planet "z"');
  assert.match(problemsOf(sketch("a b", "arb")), "No planet is a goal");
  assert.match(problemsOf(sketch("a:star b:goal", "arb")), "starts on the first planet");
  assert.match(problemsOf(sketch("a b:goal", "arb", { sealed: fuels("r") })), "A sealed bar must be full");
  const level = sketch("a b:goal", "arb");
  level.planets[1].opens = "sketch";
  assert.match(problemsOf(level), "can never be opened");
  level.planets[1].opens = "frok";
  assert.match(problemsOf(level), 'Did you mean "fork"?');
});

test("check gives up on a level with too many positions", () => {
  const ids = [..."abcdefghijklmnopqrstuvwx"];
  const arcs = ids.flatMap((id, place) =>
    [1, 3, 7, 11].map((step, fuel) => id + "rbgy"[fuel] + ids[(place + step) % ids.length]),
  );
  const planets = ids.map((id, place) => `${id}:${place % 6 ? "star" : "dock"}`).join(" ");
  assert.match(problemsOf(sketch(`${planets} y:goal`, arcs.join(" "), { cells: 10 })), "The solver gave up");
});

test.run();
