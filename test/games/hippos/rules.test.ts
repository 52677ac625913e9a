import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { keyMove } from "../../../src/games/hippos/screens/play/key-moves";
import { EDGES, POND, pointOn } from "../../../src/games/hippos/rules/edges";
import { leadersOf, totalOf } from "../../../src/games/hippos/rules/frame";
import { setAway, steer, TROUBLE_MS } from "../../../src/games/hippos/rules/hippos";
import { launch } from "../../../src/games/hippos/rules/launching";
import { HIPPO_SPEED } from "../../../src/games/hippos/rules/movement";
import { takeFrame } from "../../../src/games/hippos/rules/schedule";
import { DEFAULT_POND, goalOf } from "../../../src/games/hippos/rules/settings";
import { soundOf } from "../../../src/games/hippos/rules/sound-of";
import { addFloat, MOST_FLOATS } from "../../../src/games/hippos/rules/spawning";
import { isTrap, MODES, THINGS, TRAPS, VERBS } from "../../../src/games/hippos/rules/vocabulary";
import { feed, measureShares, pondWith, run, SEATINGS } from "../../support/hippos";

const say = (world, verb, thing = null) => launch(world, { verb, thing });
const placeAfter = (world, durationMs: number) => run(world, durationMs).hippos[0].at;
const near = (actual: number, expected: number, slack = 1) =>
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not near ${expected}`);

/** Every float that comes up in a time, as it was first seen. */
function surfacing(world, durationMs: number) {
  const seen = new Map<number, { thing: string; x: number; y: number; atMs: number }>();
  for (let atMs = 0; atMs < durationMs; atMs += 50)
    for (const [id, thing, x, y] of run(world, 50).floats) if (!seen.has(id)) seen.set(id, { thing, x, y, atMs });
  return [...seen.values()];
}

test("movement: a hippo slides along its own edge at one speed, and stops at its aim or the end", () => {
  for (const edge of EDGES) {
    const world = pondWith([edge]);
    steer(world, edge, 200);
    near(placeAfter(world, 250), HIPPO_SPEED / 4);
    assert.is(placeAfter(world, 500), 200);
    steer(world, edge, -1e9);
    assert.is(placeAfter(world, 2000), -POND.reach);
  }
  assert.equal(
    EDGES.map((edge) => pointOn(edge, 10, 300)),
    [
      { x: 10, y: 300 },
      { x: 10, y: -300 },
      { x: -300, y: 10 },
      { x: 300, y: 10 },
    ],
  );
});

test("movement: a lone hippo takes any arrow, and four on one keyboard have two keys each", () => {
  assert.equal(
    [keyMove(["left"], "ArrowRight"), keyMove(["top"], "ArrowLeft"), keyMove([], "ArrowUp")],
    [["left", 1], ["top", -1], undefined],
  );
  assert.equal(
    ["ArrowLeft", "KeyD", "KeyW", "ArrowDown", "KeyQ"].map((code) => keyMove(EDGES, code)),
    [["bottom", -1], ["top", 1], ["left", -1], ["right", 1], undefined],
  );
  assert.equal(keyMove(["bottom", "left"], "ArrowUp"), ["left", -1]);
});

test("movement: robots fill the free edges, go after the food to eat, and cannot be steered", () => {
  const world = pondWith(["bottom"], { hasBots: true });
  steer(world, "top", 200);
  assert.is(takeFrame(world).hippos[1].aim, 0);
  say(world, "eat", "apple");
  const [idle, ...robots] = run(world, 120_000).hippos.map(({ score }) => score);
  assert.ok(robots.length === 3 && robots.every((score) => score > idle), `${idle} against ${robots}`);
});

test("spawning: food keeps coming with no launch, from all over the middle, and only what is on the board", () => {
  const folders = DEFAULT_POND.folders.map((folder, place) =>
    place === 1 ? { ...folder, things: Array(5).fill(null) } : folder,
  );
  const floats = surfacing(pondWith(EDGES, { folders }), 60_000);
  assert.ok(floats.length > 120 && floats.every(({ atMs }, index) => atMs - (floats[index - 1]?.atMs ?? 0) <= 500));
  assert.ok(new Set(floats.map(({ x, y }) => `${Math.floor(x / 85)},${Math.floor(y / 85)}`)).size >= 12);
  assert.equal(
    [...new Set(floats.map(({ thing }) => thing))].sort(),
    [...folders[0].things, ...folders[2].things].sort(),
  );
});

test("spawning: the chosen food really reaches each occupied edge about as often", () => {
  for (const edges of SEATINGS) {
    const { total, shares } = measureShares(edges, 100, "quick");
    assert.ok(total >= 200 * edges.length);
    for (const share of shares) near(share, 100 / edges.length, 2);
  }
});

test("spawning: the stream rests after five minutes with no child, and comes back with one", () => {
  const world = pondWith();
  assert.equal(run(world, 320_000).floats, []);
  steer(world, "bottom", 0);
  assert.is(run(world, 3400).floats.length > 0, true);
});

test("physics: floats bounce off an empty bank and off each other, and sink when missed or old", () => {
  const world = pondWith();
  addFloat(world, "pizza", { x: 0, y: -330 }, { x: 0, y: -150 });
  addFloat(world, "corn", { x: -260, y: -250 }, { x: 150, y: 0 });
  addFloat(world, "peas", { x: -140, y: -250 }, { x: -150, y: 0 });
  addFloat(world, "cookie", { x: 200, y: 300 }, { x: 0, y: 150 });
  const [bounced, left, right, ...missed] = run(world, 800).floats;
  assert.ok(bounced[3] > -330 && left[2] < -280 && right[2] > -120, JSON.stringify([bounced, left, right]));
  assert.equal(missed, []);
  const gentle = pondWith(["bottom"], { mode: "gentle" });
  addFloat(gentle, "pizza", { x: -100, y: -350 }, { x: 60, y: -60 });
  const [, , x, y] = run(gentle, 2000).floats[0];
  near(x, 20, 8);
  near(y, -296, 8);
  const lonely = pondWith();
  addFloat(lonely, "pizza", { x: 0, y: -280 }, { x: 150, y: 0 });
  assert.is(run(lonely, 7000).floats[0][0], 1);
  assert.is.not(run(lonely, 500).floats[0][0], 1);
});

test("scoring: nothing counts before the conductor's first rule", () => {
  assert.equal(
    [feed(pondWith(), "apple")].map(({ outcome, score }) => [outcome, score]),
    [["early", 0]],
  );
});

test('sentence: "eat apple" makes apples score, until another food is called', () => {
  const world = pondWith();
  say(world, "eat", "apple");
  const outcomes = (...things) =>
    things.map((thing) => feed(world, thing)).map(({ outcome, score }) => `${outcome} ${score}`);
  assert.equal(outcomes("apple", "apple", "corn"), ["correct 1", "correct 2", "wrong 2"]);
  say(world, null, "corn");
  assert.equal(outcomes("apple", "corn"), ["wrong 2", "correct 3"]);
});

test('sentence: "don\'t eat apple" makes apples cost, never below nothing, and by itself makes the rest score', () => {
  const world = pondWith();
  const points = (...things) => things.map((thing) => feed(world, thing).points);
  say(world, "eat", "apple");
  assert.equal(points("apple"), [1]);
  say(world, "dont-eat", "apple");
  assert.equal(points("apple", "apple", "corn", "peas"), [-1, 0, 1, 1]);
  say(world, "eat", "corn");
  assert.equal(points("apple", "peas", "corn"), [-1, 0, 1]);
  say(world, "eat", "apple");
  assert.is(takeFrame(world).avoid, null);
});

test('sentence: "more" launches more of the last thing than its launch did, and keeps the rule', () => {
  const world = pondWith(EDGES);
  assert.not.ok(say(world, "more"));
  say(world, "dont-eat", "apple");
  say(world, null, "freeze");
  const count = () => surfacing(world, 9000).filter(({ thing }) => thing === "freeze").length;
  assert.is(count(), 4);
  assert.ok(say(world, "more"));
  assert.equal(takeFrame(world).events, [{ type: "launch", said: { verb: "more", thing: null }, thing: "freeze" }]);
  assert.is(count(), 8);
  assert.is(takeFrame(world).avoid, "apple");
});

test("each trap has a sound of its own, and with low sound a device hears no other hippo's food", () => {
  const heard = (thing, own, isFull) => soundOf(feed(pondWith(), thing), own, isFull);
  assert.equal(
    TRAPS.map((trap) => heard(trap, [], false)),
    [...TRAPS],
  );
  assert.equal([heard("apple", [], false), heard("apple", ["top"], false)], [null, null]);
  assert.equal([heard("apple", ["bottom"], false), heard("apple", [], true)], ["early", "early"]);
});

test("trap: burn keeps a hippo from eating until it wears off", () => {
  const world = pondWith();
  feed(world, "burn");
  assert.is(feed(world, "apple"), undefined);
  assert.is(run(world, TROUBLE_MS.burn - 100).hippos[0].trouble, "burn");
  assert.is(run(world, 100).hippos[0].trouble, null);
  assert.ok(feed(world, "apple"));
});

test("trap: freeze holds a hippo still, and a second trap cannot add to it", () => {
  const world = pondWith();
  feed(world, "freeze");
  steer(world, "bottom", 200);
  assert.is(placeAfter(world, 1000), 0);
  assert.is(feed(world, "freeze"), undefined);
  assert.is(placeAfter(world, TROUBLE_MS.freeze - 1100), 0);
  assert.is(placeAfter(world, 600), 200);
});

test("trap: grow makes a hippo slow, and gives it no longer a reach", () => {
  const world = pondWith();
  feed(world, "grow");
  addFloat(world, "apple", { x: -POND.mouth - 5, y: POND.lane - 40 }, { x: 0, y: 150 });
  assert.equal(run(world, 600).events, []);
  steer(world, "bottom", 240);
  near(placeAfter(world, 1000), HIPPO_SPEED / 4);
  assert.is(run(world, TROUBLE_MS.grow - 1500).hippos[0].trouble, null);
});

test("a hippo whose child is away sleeps through food and traps", () => {
  const world = pondWith();
  setAway(world, "bottom", true);
  assert.equal([feed(world, "apple"), feed(world, "burn")], [undefined, undefined]);
  run(world, 1000);
  setAway(world, "bottom", false);
  assert.ok(feed(world, "apple"));
});

test("Gentle is slower than Classic, and has no traps", () => {
  const drifted = (mode) => {
    const world = pondWith(["bottom"], { mode });
    addFloat(world, "apple", { x: 0, y: -300 }, { x: 100, y: 0 });
    return run(world, 1000).floats[0][2];
  };
  assert.ok(drifted("gentle") < 0.6 * drifted("classic"));
  assert.not.ok(TRAPS.some((trap) => say(pondWith(["bottom"], { mode: "gentle" }), null, trap)));
});

test("no clock ends a match: it ends when the conductor's last launch has been played out", () => {
  const world = pondWith(["bottom"], { launches: 3 });
  say(world, "eat", "apple");
  say(world, "more");
  assert.is(run(world, 20 * 60_000).phase, "playing");
  say(world, "eat", "corn");
  assert.not.ok(say(world, "more"));
  assert.is(run(world, 4000).phase, "finale");
  const { phase, tick } = run(world, 2000);
  assert.equal([phase, run(world, 1000).tick], ["over", tick]);
});

test("Together has one bar, and when it is full the conductor still has the last word", () => {
  const world = pondWith(["bottom", "top"], { mode: "together", launches: 3 });
  for (let count = 0; count < 5; count++) say(world, "eat", "apple");
  while (totalOf(takeFrame(world)) < goalOf(world.setup) - 1) feed(world, "apple");
  assert.is(takeFrame(world).phase, "playing");
  feed(world, "apple");
  assert.is(run(world, 60_000).phase, "full");
  say(world, "dont-eat", "apple");
  assert.is(run(world, 10_000).phase, "over");
});

test("the leaders are all who share the best score, and nobody leads with none", () => {
  const lead = (...scores: number[]) =>
    leadersOf({ hippos: scores.map((score, seat) => ({ edge: EDGES[seat], score })) } as never);
  assert.equal([lead(0, 0), lead(1, 3, 3)], [[], ["top", "left"]]);
});

test("whatever is said, all stays in the pond, the catches add up to the scores, and a seed repeats", () => {
  const sentences = fc.array(fc.tuple(fc.constantFrom(null, ...VERBS), fc.constantFrom(null, ...THINGS), fc.nat(900)), {
    minLength: 10,
    maxLength: 40,
  });
  const property = fc.property(fc.constantFrom(...MODES), fc.subarray([...EDGES]), sentences, (mode, edges, said) => {
    const play = () => {
      const world = pondWith(edges, { mode, hasBots: true, launches: 15 });
      return said.map(([verb, thing, waitMs]) => (say(world, verb, thing), run(world, waitMs)));
    };
    const frames = play();
    for (const { floats } of frames) {
      assert.ok(floats.length <= MOST_FLOATS);
      assert.ok(
        floats.every(
          ([, thing, x, y]) => Math.max(Math.abs(x), Math.abs(y)) < POND.bank && !(mode === "gentle" && isTrap(thing)),
        ),
      );
    }
    const points = frames.flatMap(({ events }) => events).reduce((sum, event) => sum + (event["points"] ?? 0), 0);
    assert.is(points, totalOf(frames.at(-1)));
    assert.equal(play().at(-1), frames.at(-1));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test.run();
