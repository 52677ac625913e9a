import { runFrame, testScene } from "./test-scene";
import type { Sprite } from "pixi.js";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  add,
  addSystems,
  aimCamera,
  defineComponent,
  entitiesWith,
  has,
  Pinned,
  remove,
  system,
} from "../../../systems/render";
import {
  destroy,
  fade,
  move,
  setParent,
  setTexture,
  spawnCover,
  spawnGroup,
  spawnSprite,
  transformOf,
} from "../../../systems/render/entities";
import { own, paint, whenBaked } from "../../../systems/render/textures";
import { eraseAll, rootNodeOf } from "../../../systems/render/render";

const Marked = defineComponent<{ name: string }>();
const nothing = () => {};

test("each entity gets one Pixi object that follows it, in order of z and then of spawning", () => {
  const scene = testScene();
  const [layer, other] = [spawnGroup(scene), spawnGroup(scene)];
  const [first, second] = [1, 2, 3].map((x) => spawnSprite(scene, layer, null, { x, alpha: 4 }));
  runFrame(scene, 16);
  const [, layerNode, otherNode] = rootNodeOf(scene).children;
  const order = () => (layerNode.sortChildren(), layerNode.children.map(({ x }) => x));
  const [firstNode, secondNode] = layerNode.children;
  assert.equal([order(), firstNode.alpha], [[1, 2, 3], 1]);

  Object.assign(transformOf(scene, first), { z: 5, y: 7, scaleX: -1, rotation: 2, skewY: 0.5 });
  fade(scene, second, 0.005);
  runFrame(scene, 16);
  assert.equal([order(), secondNode.visible], [[2, 3, 1], false]);
  assert.equal([firstNode.y, firstNode.scale.x, firstNode.rotation, firstNode.skew.y], [7, -1, 2, 0.5]);

  setParent(scene, first, other);
  runFrame(scene, 16);
  assert.is(firstNode.parent, otherNode);
});

test("a sprite that starts hidden keeps its place among those with the same z", () => {
  const scene = testScene();
  const [, twin] = [1, 0].map((alpha) => spawnSprite(scene, scene.root, null, { z: 5, alpha }));
  const root = rootNodeOf(scene);
  for (const alpha of [0, 0.5]) {
    fade(scene, twin, alpha);
    runFrame(scene, 16);
    root.sortChildren();
  }
  assert.equal([root.children[0].alpha, root.children[1].alpha], [1, 0.5]);
});

test("a model shows once it is baked, placed by its foot, and its Pixi texture goes when the scene leaves", async () => {
  const scene = testScene();
  spawnSprite(scene, scene.root, { model: "tree" });
  runFrame(scene, 16);
  const node = rootNodeOf(scene).children[1] as Sprite;
  assert.not(node.texture.source.resource);
  await whenBaked(scene);
  runFrame(scene, 16);
  const { texture } = node;
  assert.equal([texture.trim.x, texture.trim.y, texture.width], [-5, -10, 10]);
  eraseAll(scene);
  assert.equal([node.destroyed, texture.destroyed], [true, true]);
});

test("a destroyed entity takes its descendants and its own paintings, and leaves nothing to the next of its id", () => {
  const scene = testScene();
  const group = spawnGroup(scene);
  const [owned, shared] = [own(scene, group, paint(scene, 4, 4, nothing)), paint(scene, 4, 4, nothing)];
  const inner = spawnGroup(scene, group);
  const leaf = add(scene, spawnSprite(scene, inner, shared), Marked, { name: "leaf" });
  setTexture(scene, leaf, owned);
  runFrame(scene, 16);
  const node = rootNodeOf(scene).children[1].children[0].children[0] as Sprite;
  const [{ texture }, bitmap] = [node, owned.bitmap!];
  destroy(scene, group);
  runFrame(scene, 16);
  assert.equal([node.destroyed, texture.destroyed, bitmap.width, shared.bitmap?.width], [true, true, 0, 4]);
  assert.equal(entitiesWith(scene, Marked), []);

  const next = [1, 2, 3].map((x) => spawnGroup(scene, scene.root, { x }));
  runFrame(scene, 16);
  assert.ok(next.includes(leaf));
  assert.not(has(scene, leaf, Marked));
  assert.equal(
    rootNodeOf(scene)
      .children.slice(1)
      .map(({ x }) => x),
    [1, 2, 3],
  );
});

test("a scene's systems run once each, in order, on that scene's rows alone, and may remove what they visit", () => {
  const [scene, other] = [testScene(), testScene()];
  const seen: string[] = [];
  const visit = system(Marked, (scene, entity, { name }) => (seen.push(name), remove(scene, entity, Marked)));
  for (const name of "abc") add(scene, spawnGroup(scene), Marked, { name });
  add(other, spawnGroup(other), Marked, { name: "other" });
  addSystems(scene, () => void seen.push(scene.isResized ? "resized" : "|"), visit);
  addSystems(scene, visit);
  runFrame(scene, 16);
  runFrame(scene, 16);
  assert.equal([seen, scene.systems.length], [["resized", "a", "b", "c", "|"], 2]);
});

test("the camera scrolls by whole pixels, under what is pinned to the screen or covers it", () => {
  const scene = testScene();
  const pinned = add(scene, spawnGroup(scene), Pinned, {});
  const cover = spawnCover(scene, scene.root, paint(scene, 8, 8, nothing));
  aimCamera(scene, { x: 0, y: 40, scale: 2 }, { width: 800, height: 600 });
  move(scene, pinned, 0, 9);
  scene.camera.x = 100.2;
  runFrame(scene, 16);
  const root = rootNodeOf(scene);
  assert.equal([root.x, root.y, root.scale.x], [-200, 40, 2]);
  assert.equal([transformOf(scene, pinned).x, transformOf(scene, pinned).y], [100, 9]);
  const { x, y, scaleX, scaleY } = transformOf(scene, cover);
  assert.ok(x < 100 && x + scaleX * 8 > 500 && y < -20 && y + scaleY * 8 > 280);
});

test("a scene rests while it is paused or motion is reduced", () => {
  const paused = Object.assign(testScene(), { isPaused: true });
  const scenes = [testScene(), paused, testScene({ isStill: () => true })];
  assert.equal(
    scenes.map((scene) => [runFrame(scene, 16), scene.nowMs]),
    [
      [true, 16],
      [false, 0],
      [false, 0],
    ],
  );
});

test.run();
