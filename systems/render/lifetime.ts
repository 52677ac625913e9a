import { addEntity, createWorld } from "bitecs";
import { createRandom } from "../../components/random";
import { add } from "../../components/view/component";
import { Transform } from "../../components/view/transform";
import { transformAt } from "./entities";
import { spawnEmitter } from "./particles";
import type { Scene, SceneHost } from "./scene";
import { freeAll } from "./textures";
import { finishTweens } from "./tween";

const FRONT = 1e6;

/** An empty scene. It needs no renderer until it is shown. */
export function createScene({
  seed,
  ...host
}: Omit<SceneHost, "isThrifty" | "wake"> & Partial<SceneHost> & { seed: string }): Scene {
  const scene: Scene = createWorld<Scene>({
    isThrifty: () => false,
    wake() {},
    ...host,
    stores: new Map(),
    root: 0,
    emitter: 0,
    systems: [],
    made: new Map(),
    random: createRandom(seed),
    camera: { x: 0, y: 0, width: 0, height: 0, zoom: 1 },
    isResized: true,
    elapsedMs: 0,
    idleMs: 0,
    nowMs: 0,
    speed: 1,
    isPaused: false,
    needsFrames: () => !scene.isStill(),
    frameGapMs: () => 0,
  });
  scene.root = add(scene, addEntity(scene), Transform, transformAt({}));
  scene.emitter = spawnEmitter(scene, scene.root, { z: FRONT });
  return scene;
}

/** Ends a scene's tweens, and any that begin later, and frees its textures. Take it off the stage first. */
export function closeScene(scene: Scene): void {
  scene.isStill = () => true;
  finishTweens(scene);
  freeAll(scene);
}
