import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { solve } from "../../../content/routes/solver";
import { scoreOf } from "../../../content/route-vocabulary";
import { checkpointOf, resumeRoute } from "../../../src/games/routes/rules/checkpoint";
import { PROGRESS_FORMAT } from "../../../src/games/routes/rules/format";
import { openMap } from "../../../src/games/routes/rules/open-map";
import { bestRecords, NO_PROGRESS, withVoyageStep } from "../../../src/games/routes/rules/progress";
import {
  createRoute,
  phaseOf,
  placeOf,
  planetIs,
  tallyOf,
  type RouteWorld,
} from "../../../src/games/routes/rules/world";
import { unseal } from "../../../src/save/format";
import { CONTENT } from "../../support/game";
import { fly, sketch } from "../../support/routes";

const [FIRST, SECOND] = [1, 2].map((version) =>
  JSON.parse(readFileSync(`test/fixtures/routes-progress-${version}.json`, "utf8")),
);
const FOGGY = sketch("a b:sample c:dock d:star e f g:goal", "arb brc crd dre erf frg", { fog: true });
const reloaded = (world: RouteWorld, level = world.level) =>
  resumeRoute(level, JSON.parse(JSON.stringify(checkpointOf(world))));

test("Loading/Saving: both formats open whole, and a newer or damaged one does not", () => {
  const { playing, records, voyage } = FIRST;
  assert.equal(unseal(PROGRESS_FORMAT, FIRST), {
    playing,
    records,
    checkpoints: [],
    voyage: { ...voyage, checkpoint: null },
  });
  assert.equal(unseal(PROGRESS_FORMAT, { format: 1, playing: null, records: [], voyage: null }), NO_PROGRESS);
  assert.equal({ ...(unseal(PROGRESS_FORMAT, SECOND) as object), format: 2 }, SECOND);
  assert.is(unseal(PROGRESS_FORMAT, { ...SECOND, format: 3 }), "newer");
  for (const change of [{ records: [null] }, { playing: 3 }, { voyage: { ...SECOND.voyage, depth: 0 } }])
    for (const stored of [FIRST, SECOND]) assert.is(unseal(PROGRESS_FORMAT, { ...stored, ...change }), "damaged");
  assert.is(unseal(PROGRESS_FORMAT, { ...SECOND, checkpoints: [{ level: "pit-stop" }] }), "damaged");
});

test("a worse flight lowers no record, and an older tab takes no voyage back", () => {
  const [first] = FIRST.records;
  assert.equal(bestRecords([first, { ...first, score: 5, rating: 1, goals: ["z"] }]), [
    { ...first, goals: ["c", "z"] },
  ]);
  const after = (change: object) => withVoyageStep(SECOND, { ...SECOND.voyage, ...change }).voyage;
  assert.equal([after({ depth: 1 }), after({ seed: 4 }), after({ depth: 3 }).depth], [SECOND.voyage, SECOND.voyage, 3]);
});

test("a reload keeps the station, the lifted fog and the banked sample, but not what a flight in progress holds", () => {
  const world = createRoute(FOGGY);
  fly(world, "rr");
  fly(world, "r");
  const resumed = reloaded(world);
  const fog = FOGGY.planets.map((_, place) => Number(planetIs(resumed, place, "Fogged"))).join("");
  assert.equal([placeOf(resumed), tallyOf(resumed), fog], [2, { hops: 2, stars: 0, samples: 1 }, "0000001"]);
});

test("a reload at every station changes no score, in any level or open map", () => {
  for (const level of [...CONTENT.routes.values(), ...[1, 4, 8].map((depth) => openMap(3, depth))]) {
    const [{ legs, score }] = solve(level).plans;
    let world = createRoute(level);
    for (const { cells, choices } of legs) fly((world = reloaded(world)), cells, choices);
    assert.equal([phaseOf(world), scoreOf(tallyOf(world))], ["won", score], level.id);
  }
});

test("a level that has lost its station starts afresh", () => {
  const world = createRoute(FOGGY);
  fly(world, "rr");
  for (const level of [sketch("a b:sample c d:goal", "arb brc crd"), sketch("x y:goal", "xry")])
    assert.equal(checkpointOf(reloaded(world, level)), checkpointOf(createRoute(level)));
});

test.run();
