import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import * as v from "valibot";
import { EDGES } from "../../../src/games/hippos/rules/edges";
import { createStepClock } from "../../../src/games/hippos/rules/clock";
import { steer } from "../../../src/games/hippos/rules/hippos";
import { launch } from "../../../src/games/hippos/rules/launching";
import { PACES } from "../../../src/games/hippos/rules/pace";
import { createPlayback } from "../../../src/games/hippos/rules/playback";
import { createPrediction } from "../../../src/games/hippos/rules/prediction";
import { NEW_RECORD, POND_FORMAT } from "../../../src/games/hippos/rules/record";
import { unseal } from "../../../src/save/format";
import { takeFrame } from "../../../src/games/hippos/rules/schedule";
import { restorePond, takeSnapshot } from "../../../src/games/hippos/rules/snapshot";
import { SnapshotSchema } from "../../../src/games/hippos/rules/snapshot-schema";
import { STEP_MS } from "../../../src/games/hippos/rules/vocabulary";
import { feed, framesOverNetwork, picturesOf, pondWith, run, smoothShare } from "../../support/hippos";

const HIPPO = { edge: "bottom", at: 0, aim: 0, score: 0, trouble: null, isAway: false } as const;

test("the clock gives sixty steps a second at any frame rate, and does not rush after a stall", () => {
  for (const rate of [20, 60, 144]) {
    const stepsDue = createStepClock();
    assert.is(
      Array.from({ length: rate }, () => stepsDue(1000 / rate)).reduce((a, b) => a + b),
      60,
    );
    assert.ok(stepsDue(60_000) <= 15);
  }
});

test("with 150 ms of delay and jitter, playback moves evenly where the raw frames jerk", () => {
  const arrivals = framesOverNetwork(30, 150, 75);
  assert.ok(smoothShare(picturesOf(arrivals), PACES.classic.speed) >= 0.99);
  assert.ok(smoothShare(picturesOf(arrivals, null), PACES.classic.speed) < 0.1);
});

test("playback shows each event once and in order, and ends on the server's scores", () => {
  const arrivals = framesOverNetwork(20, 150, 75);
  const playback = createPlayback();
  const pictures = [...picturesOf(arrivals, playback), playback.advance(1000)];
  const sent = arrivals.flatMap(({ frame }) => frame.events);
  assert.ok(sent.length > 10);
  assert.equal(
    pictures.flatMap(({ events }) => events),
    sent,
  );
  assert.equal(pictures.at(-1).hippos, arrivals.at(-1).frame.hippos);
});

test("playback skips an outage, goes back for a takeover, and holds only so much for a hidden tab", () => {
  const frames = framesOverNetwork(10, 0, 0).map(({ frame }) => frame);
  const playback = createPlayback();
  assert.is(playback.advance(STEP_MS), null);
  for (const index of [0, 100, 90]) {
    playback.add(frames[index]);
    assert.is(playback.advance(STEP_MS).tick, frames[index].tick);
  }
  for (const frame of frames.slice(91)) playback.add(frame);
  assert.ok((frames.at(-1).tick - playback.advance(STEP_MS).tick) * STEP_MS <= 1000);
});

test("a child's own hippo moves in the very next picture, and comes to rest where the server's does", () => {
  const world = pondWith();
  const onTheWay: [dueAt: number, aim: number][] = [];
  const told = Array(9).fill(HIPPO);
  let picture = 0;
  const prediction = createPrediction((aim) => onTheWay.push([picture + 9, aim]));
  const shown = [];
  for (prediction.steer(245); picture < 90; picture++) {
    if (picture === 15) prediction.steer(shown.at(-1));
    while (onTheWay[0]?.[0] <= picture) steer(world, "bottom", onTheWay.shift()[1]);
    told.push(run(world, STEP_MS).hippos[0]);
    shown.push(prediction.advance(told[picture], false, STEP_MS));
  }
  assert.ok(shown[0] > 8 && told[17].at === 0);
  assert.ok(
    shown.every((at, index) => at > (shown[index - 1] ?? 0) - 1),
    "it never snaps back",
  );
  assert.equal([shown.at(-1), told.at(-1).at], [130, 130]);
});

test("a lost aim is sent again, a wiggling finger is sent sparingly, and a frozen hippo goes back", () => {
  const sent = [];
  const prediction = createPrediction((aim) => sent.push(aim));
  const second = (told, each?: (index: number) => void) =>
    Array.from(
      { length: 60 },
      (_, index) => (each?.(index), prediction.advance({ ...HIPPO, ...told }, false, STEP_MS)),
    ).at(-1);
  prediction.steer(100);
  second({});
  assert.equal(sent.splice(0), [100, 100]);
  assert.equal([second({ aim: 100, at: 40, trouble: "freeze" }), sent], [40, []]);
  second({}, (index) => prediction.steer(index));
  assert.ok(sent.length >= 10 && sent.length <= 17);
});

test("a snapshot holds all of a match, which goes on as it would have", () => {
  const world = pondWith(EDGES.slice(0, 2), { hasBots: true });
  launch(world, { verb: "eat", thing: "apple" });
  feed(world, "apple");
  run(world, 2500);
  feed(world, "grow");
  launch(world, { verb: "dont-eat", thing: "corn" });
  const before = run(world, 300);
  const copy = restorePond(v.parse(SnapshotSchema, JSON.parse(JSON.stringify(takeSnapshot(world)))));
  assert.equal(takeFrame(copy), { ...before, events: [] });
  const outline = ({ floats, hippos, events }) => [
    floats.map(([id, thing]) => [id, thing]),
    hippos.map(({ score, trouble }) => [score, trouble]),
    events,
  ];
  assert.equal(outline(run(copy, 1000)), outline(run(world, 1000)));
});

test("a device's first record still opens, a damaged field spoils no other, and a later version's is left alone", () => {
  const stored = JSON.parse(readFileSync("test/fixtures/hippo-pond-1.json", "utf8"));
  const { loudness, children, settings, match } = unseal(POND_FORMAT, stored);
  assert.equal([loudness, children, settings.folders[4].name], ["off", ["bottom", "left"], "Lunch"]);
  const { eat, hippos } = run(restorePond(match), 50);
  assert.equal([eat, hippos[0].score, hippos[0].trouble], ["apple", 2, "grow"]);
  assert.equal(unseal(POND_FORMAT, { ...stored, match: { ...stored.match, hippos: [] } }), {
    loudness,
    children,
    settings,
    match: null,
  });
  for (const junk of [null, 7, "x", []]) assert.is(unseal(POND_FORMAT, junk), "damaged");
  assert.equal(unseal(POND_FORMAT, { format: 1, settings: { folders: 1 } }), NEW_RECORD);
  assert.is(unseal(POND_FORMAT, { format: 2 }), "newer");
});

test.run();
