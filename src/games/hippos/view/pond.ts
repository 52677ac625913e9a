import { addSystems, type Box, type Scene } from "../../../../systems/render";
import { spawnGroup } from "../../../../systems/render/entities";
import { bake } from "../../../../systems/render/textures";
import { POND, type Edge } from "../rules/edges";
import type { Frame } from "../rules/frame";
import { thingsIn, type Setup } from "../rules/settings";
import type { Thing } from "../rules/vocabulary";
import { feed, floatSystem, sinkingSystem } from "./floats";
import { badgeSystem, hippoSystem, react, spawnHippo } from "./hippo";
import { paintMarks } from "./marks";
import type { Pond, PondScene } from "./scene";
import { spawnWater, type Scenery } from "./water";

const HALF = POND.bank + 44;

/** The part of the scene that is always in view. */
export const FOCUS: Box = { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF };

/** Fills a scene with a pond, with only the hippos and the things that its match has. `own` are this device's hippos. */
export function buildPond<S extends Scene>(scene: S, setup: Setup, own: readonly Edge[], scenery: Scenery): S & Pond {
  const bakeThing = (thing: Thing) => bake(scene, { model: `pond-${thing}`, scale: 1.05, outline: 3 });
  const pond: S & Pond = Object.assign(scene, {
    setup,
    marks: paintMarks(scene),
    things: new Map(thingsIn(setup.folders).map((thing) => [thing, bakeThing(thing)])),
    hippos: [],
    floats: new Map(),
    rings: spawnGroup(scene, scene.root, { z: 1 }),
    pieces: spawnGroup(scene, scene.root, { z: 2 }),
  });
  spawnWater(pond, scenery);
  pond.hippos = setup.hippos.map(({ edge }, seat) => spawnHippo(pond, seat, own.includes(edge)));
  addSystems(pond, hippoSystem, badgeSystem, floatSystem, sinkingSystem);
  return pond;
}

/** Gives a pond the next frame of its match. Its catches are taken now, since not every frame is drawn. */
export function showFrame(pond: PondScene, frame: Frame): void {
  pond.frame = frame;
  for (const event of frame.events) {
    if (event.type !== "catch") continue;
    const hippo = pond.hippos[pond.setup.hippos.findIndex(({ edge }) => edge === event.edge)];
    react(pond, hippo, event.outcome);
    feed(pond, event.float, hippo);
  }
}
