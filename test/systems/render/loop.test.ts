import { test } from "uvu";
import * as assert from "uvu/assert";
import { createLoop } from "../../../systems/render/loop";

function start(gapMs: number) {
  const requests: FrameRequestCallback[] = [];
  const loop = { goesOn: true, frames: [] as number[], paces: [] as number[], requests };
  globalThis.requestAnimationFrame = (run) => requests.push(run);
  const wake = createLoop({
    frame: (elapsedMs) => (loop.frames.push(Math.round(elapsedMs)), loop.goesOn),
    gapMs: () => gapMs,
    onPace: (elapsedMs) => loop.paces.push(elapsedMs),
  });
  return { loop, wake, at: (nowMs: number) => requests.shift()!(nowMs) };
}

test("a loop caps a stall, rests when nothing moves, and does not count the rest", () => {
  const { loop, wake, at } = start(0);
  wake();
  wake();
  [0, 20, 920].forEach(at);
  loop.goesOn = false;
  at(930);
  assert.is(loop.requests.length, 0);
  wake();
  at(5000);
  assert.equal(
    [loop.frames, loop.paces],
    [
      [17, 20, 200, 10, 17],
      [20, 900, 10],
    ],
  );
});

test("a gap between frames counts as time but not as lateness, and waking cuts it short", () => {
  const { loop, wake, at } = start(60_000);
  wake();
  at(0);
  assert.is(loop.requests.length, 0);
  loop.goesOn = false;
  wake();
  at(90);
  assert.equal([loop.frames, loop.paces], [[17, 90], []]);
});

test.run();
