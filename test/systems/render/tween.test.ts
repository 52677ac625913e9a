import { runFrame, testScene } from "./test-scene";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { closeScene, type Scene } from "../../../systems/render";
import { destroy, spawnGroup, transformOf } from "../../../systems/render/entities";
import { animate, follow, linear, sway, tween, waitFor } from "../../../systems/render/motion";

function start(scene: Scene, durationMs: number, entity = scene.root) {
  const steps: number[] = [];
  return { steps, played: tween(scene, entity, durationMs, (progress) => steps.push(progress), linear) };
}

test("an animation moves with the frames and ends on 1, and a hurry takes a fifth of the time", async () => {
  for (const [speed, expected] of [
    [1, [0, 0.1, 0.2, 1]],
    [5, [0, 0.5, 1]],
  ] as const) {
    const scene = Object.assign(testScene(), { speed });
    const { steps, played } = start(scene, 1000);
    for (const elapsedMs of [100, 100, 900]) runFrame(scene, elapsedMs);
    await played;
    assert.equal(steps, expected);
  }
});

test("under reduced motion an animation ends with no frame, and the clock stands still", async () => {
  const scene = testScene({ isStill: () => true });
  const { steps, played } = start(scene, 1000);
  await played;
  runFrame(scene, 50);
  assert.equal([steps, scene.nowMs, follow(scene, 0, 7, 500)], [[1], 0, 7]);
});

test("an animation settles even if no frame ever comes, or its scene closes, or its entity goes", async () => {
  const [starved, closed, emptied] = [testScene(), testScene(), testScene()];
  const entity = spawnGroup(emptied);
  const tweens = [start(starved, 60_000), start(closed, 60_000), start(emptied, 1000, entity)];
  closeScene(closed);
  assert.equal(tweens[1].steps, [0, 1]);
  destroy(emptied, entity);
  runFrame(emptied, 100);
  await Promise.all(tweens.map(({ played }) => played));
  assert.equal(
    [tweens[0].steps, tweens[2].steps],
    [
      [0, 1],
      [0, 0.1],
    ],
  );
});

test("a wait ends when its work fails, or when its time is up", async () => {
  const scene = testScene();
  let ended = 0;
  void waitFor(scene, Promise.reject(new Error("no")), 500).then(() => ended++);
  void waitFor(scene, new Promise(() => {}), 500).then(() => ended++);
  for (const [elapsedMs, expected] of [
    [10, 1],
    [500, 2],
  ]) {
    await null;
    runFrame(scene, elapsedMs);
    await null;
    assert.is(ended, expected);
  }
});

test("the newest of an entity's tweens has the last word, and a sway swings about where it began", () => {
  const scene = testScene();
  const entity = sway(scene, spawnGroup(scene, scene.root, { x: 10, y: 20 }), "y", 3, 400);
  void animate(scene, entity, { x: 50, alpha: 0 }, 200, linear);
  void animate(scene, entity, { x: -10 }, 200, linear);
  runFrame(scene, 100);
  const { x, y, alpha } = transformOf(scene, entity);
  assert.equal([x, y, alpha], [0, 23, 0.5]);
});

test.run();
