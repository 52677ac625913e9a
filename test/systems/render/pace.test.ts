import { test } from "uvu";
import * as assert from "uvu/assert";
import { createPace } from "../../../systems/render/stage/pace";

function after(graphics: "auto" | "high" | "low", frames: number, frameMs: number) {
  const pace = createPace();
  pace.setGraphics(graphics);
  for (let frame = 0; frame < frames; frame++) pace.record(frameMs);
  return [pace.resolution(3), pace.isThrifty()];
}

test("auto lowers the resolution, and then the particles, while frames run late", () => {
  assert.equal(after("auto", 40, 50), [1.5, false]);
  assert.equal(after("auto", 80, 50), [1, false]);
  assert.equal(after("auto", 400, 50), [1, true]);
});

test("auto is not moved by a steady 30 frames a second, nor by a hidden tab", () => {
  assert.equal(after("auto", 400, 33.4), [2, false]);
  assert.equal(after("auto", 400, 5000), [2, false]);
});

test("a chosen quality holds whatever the frames do", () => {
  assert.equal(after("high", 400, 50), [2, false]);
  assert.equal(after("low", 0, 0), [1, true]);
});

test.run();
