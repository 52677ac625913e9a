import { bakeSquare, bitmapOf, testScene } from "./test-scene";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { closeScene } from "../../../systems/render";
import { adopt, bake, type Shot, whenBaked } from "../../../systems/render/textures";
import { paintDulled } from "../../../systems/render/shapes";

test("a shot is baked once, as sharp as it is shown, and fills its texture and any twin", async () => {
  const asked: Shot[] = [];
  let wakes = 0;
  const baker = { bake: (shot: Shot) => (asked.push(shot), bakeSquare(shot)) };
  const scene = testScene({ baker, sharpness: 2, wake: () => wakes++ });
  const texture = bake(scene, { model: "tree", shadow: true });
  const twin = paintDulled(scene, texture, "#808080");
  assert.is(bake(scene, { model: "tree", shadow: true }), texture);
  assert.equal([texture.bitmap, twin.bitmap, wakes], [null, null, 0]);
  await whenBaked(scene);
  assert.equal([asked.length, wakes], [1, 2]);
  for (const { width, originX, bitmap } of [texture, twin]) assert.equal([width, originX, bitmap?.width], [10, 5, 20]);
});

test("a shot that fails is reported once, after the others have come", async () => {
  const scene = testScene();
  const [missing, tree] = ["unknown", "tree"].map((model) => bake(scene, { model }));
  assert.is(await whenBaked(scene).catch(({ message }) => message), "No such model.");
  assert.equal([missing.bitmap, tree.width], [null, 10]);
  await whenBaked(scene);
});

test("closing frees the scene's own bitmaps, even late ones, and never the baker's", async () => {
  const scene = testScene();
  const [shared, shaded] = [false, true].map((shadow) => bake(scene, { model: "tree", shadow }));
  await whenBaked(scene);
  const bitmaps = [shared.bitmap!, shaded.bitmap!, bitmapOf(8, 8), bitmapOf(8, 8)];
  adopt(scene, bitmaps[2], 1);
  const late = bake(scene, { model: "rock" });
  closeScene(scene);
  adopt(scene, bitmaps[3], 1);
  await whenBaked(scene);
  assert.equal([bitmaps.map(({ width }) => width), shared.bitmap, late.bitmap], [[10, 0, 0, 0], null, null]);
});

test.run();
