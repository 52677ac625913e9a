import { test } from "uvu";
import * as assert from "uvu/assert";
import { createTimeline } from "../../../systems/board/timeline";

function start(durationMs: number, tempo: { instant?: boolean; hurried?: boolean } = {}) {
  const steps: number[] = [];
  const timeline = createTimeline({
    isInstant: () => !!tempo.instant,
    isHurried: () => !!tempo.hurried,
    isPaused: () => false,
    wake() {},
  });
  return { timeline, steps, played: timeline.play(durationMs, (progress) => void steps.push(progress)) };
}

test("an animation moves with the frames and ends on 1, and a hurry takes a fifth of the time", async () => {
  for (const [hurried, expected] of [
    [false, [0.1, 0.2, 1]],
    [true, [0.5, 1]],
  ] as const) {
    const { timeline, steps, played } = start(1000, { hurried });
    for (const elapsedMs of [100, 100, 900]) timeline.advance(elapsedMs);
    await played;
    assert.equal(steps, expected);
  }
});

test("under reduced motion an animation ends with no frame, and the clock stands still", async () => {
  const { timeline, steps, played } = start(1000, { instant: true });
  await played;
  timeline.advance(50);
  assert.equal([steps, timeline.nowMs, timeline.ease(0, 7, 500)], [[1], 0, 7]);
});

test("an animation settles even if no frame ever comes", async () => {
  const { steps, played } = start(60_000);
  await played;
  assert.equal(steps, [1]);
});

test("a wait ends when its work fails, or when its time is up", async () => {
  const { timeline } = start(0);
  let ended = 0;
  void timeline.waitFor(Promise.reject(new Error("no")), 500).then(() => ended++);
  void timeline.waitFor(new Promise(() => {}), 500).then(() => ended++);
  for (const [elapsedMs, expected] of [
    [10, 1],
    [500, 2],
  ]) {
    await null;
    timeline.advance(elapsedMs);
    await null;
    assert.is(ended, expected);
  }
});

test.run();
