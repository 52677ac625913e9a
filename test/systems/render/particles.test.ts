import { runFrame, testScene } from "./test-scene";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { entitiesWith, get, type Scene } from "../../../systems/render";
import { transformOf } from "../../../systems/render/entities";
import { burst, type Burst, Fountain, Particle, spawnFountain, spawnStream } from "../../../systems/render/motion";
import { bake } from "../../../systems/render/textures";

const AT = { x: 5, y: 0 };
const upwards = (scene: Scene, count: number): Burst => ({
  textures: [bake(scene, { model: "puff" })],
  count,
  speed: 100,
  spread: 0,
  lifeMs: 500,
});
const flying = (scene: Scene) =>
  entitiesWith(scene, Particle)
    .map((entity) => transformOf(scene, entity))
    .filter(({ visible }) => visible);

test("a burst flies from its point and ends, and the next uses the same entities", () => {
  const scene = testScene();
  for (let round = 0; round < 2; round++) {
    burst(scene, AT, upwards(scene, 6));
    runFrame(scene, 100);
    assert.is(flying(scene).filter(({ x, y }) => Math.round(x) === 5 && y <= -4.5 && y >= -10).length, 6);
    runFrame(scene, 400);
    assert.equal([flying(scene).length, entitiesWith(scene, Particle).length], [0, 6]);
  }
});

test("a burst is halved on a thrifty stage, left out under reduced motion, and capped", () => {
  const counts = [{}, { isThrifty: () => true }, { isStill: () => true }].map((host) => {
    const scene = testScene(host);
    burst(scene, AT, upwards(scene, 200));
    runFrame(scene, 16);
    return flying(scene).length;
  });
  assert.equal(counts, [120, 100, 0]);
});

test("a fountain throws when it is due, until it is turned off", () => {
  const scene = testScene();
  const fountain = spawnFountain(scene, AT, upwards(scene, 1), 100);
  for (let frame = 0; frame < 5; frame++) runFrame(scene, 50);
  assert.is(flying(scene).length, 2);
  get(scene, fountain, Fountain).everyMs = Infinity;
  for (let frame = 0; frame < 12; frame++) runFrame(scene, 50);
  assert.is(flying(scene).length, 0);
});

test("a stream's particles live over and over, and are a still picture under reduced motion", () => {
  const lives = [false, true].map((isStill) => {
    const scene = testScene({ isStill: () => isStill });
    const seen: number[][] = [];
    spawnStream(scene, scene.root, { count: 2, lifeMs: 200, fly: (_, __, { round, age }) => seen.push([round, age]) });
    runFrame(scene, 150);
    return seen.join(" ");
  });
  assert.equal(lives, ["0,0.75 1,0.25", "0,0 0,0.5"]);
});

test.run();
