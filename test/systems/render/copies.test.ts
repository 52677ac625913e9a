import { test } from "uvu";
import * as assert from "uvu/assert";
import { createCopier } from "../../../systems/render/stage/copies";
import type { Stroke } from "../../../systems/render/stage/stroke";

const open = new Set<{ width: number; height: number }>();
const penOf = (canvas: object, drawImage = () => {}) => ({ canvas, drawImage, setTransform() {}, resetTransform() {} });

Object.assign(globalThis, {
  OffscreenCanvas: function (width: number, height: number) {
    const bitmap = { width, height, close: () => open.delete(bitmap) };
    return { getContext: () => penOf({ transferToImageBitmap: () => (open.add(bitmap), bitmap) }) };
  },
});

const PICTURE = { bitmap: {}, frame: { x: 0, y: 0, width: 100, height: 100 }, resolution: 1, b: 0, c: 0 };
const strokeOf = (scale: number, x: number) =>
  ({ ...PICTURE, bounds: { minX: 0, minY: 0, maxX: 100, maxY: 100 }, a: scale, d: scale, x, y: 0 }) as Stroke;

/** Draws some strokes for twenty frames on a canvas of 1000 by 500, and gives what the last frame drew. */
function lastFrame(strokesAt: (frame: number) => Stroke[]) {
  open.clear();
  const drawn = [];
  const copier = createCopier(penOf({}, (...call) => void drawn.push(call)) as never);
  const owners = strokesAt(0).map(() => ({}));
  copier.setSize(1000, 500);
  for (let frame = 0; frame < 20; frame++) {
    drawn.length = 0;
    strokesAt(frame).forEach((stroke, index) => copier.draw(owners[index], stroke));
    copier.endFrame();
  }
  return drawn.map(([bitmap, left]) => (open.has(bitmap) ? `copy at ${left}` : "picture"));
}

test("a scaled sprite is copied once it stands still, and never while it moves or grows", () => {
  const drawn = lastFrame((frame) => [strokeOf(1.5, 20.5), strokeOf(1.5, frame / 4), strokeOf(3 + frame / 9, 0)]);
  assert.equal(drawn, ["copy at 20", "picture", "picture"]);
  assert.is(open.size, 1);
});

test("a sky too large to slide is still copied when only rounding moves it", () => {
  assert.equal(
    lastFrame((frame) => [strokeOf(40, -1000.5 + (frame % 2) * 1e-9)]),
    ["copy at 0"],
  );
});

test("ground that scrolls is copied, and slides by whole pixels", () => {
  assert.equal(
    lastFrame((frame) => [strokeOf(4, frame * 10.25)]),
    ["copy at 194"],
  );
});

test("what is off the canvas is not drawn, and what already fits its pixels is not copied", () => {
  assert.equal(
    lastFrame(() => [strokeOf(1.5, 1000), strokeOf(1.5, -150), strokeOf(1, 30)]),
    ["picture"],
  );
  assert.is(open.size, 0);
});

test("copies hold eight canvases at most, and are freed when their sprites go", () => {
  lastFrame(() => Array(20).fill(strokeOf(50, 0)));
  assert.is(open.size, 8);
  lastFrame((frame) => (frame < 19 ? [strokeOf(1.5, 0)] : []));
  assert.is(open.size, 0);
});

test.run();
