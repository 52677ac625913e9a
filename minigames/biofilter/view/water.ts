import { add, defineComponent, type EntityId, once, type Scene, system } from "../../../systems/render";
import { move, setTexture, setVisible, spawnGroup, spawnSprite } from "../../../systems/render/entities";
import { burst, sway } from "../../../systems/render/motion";
import { paint, type Pen, type Texture } from "../../../systems/render/textures";
import { CENTRE, paintOval } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { showWhile } from "../../shared/bindings";
import { reactTo } from "../../shared/cues";
import { fillPath, strokePath } from "../../shared/painting";
import { INLET, ORDER, rightLayers, type BiofilterWorld } from "../rules/world";

/** A drop's colour, by how much mud is in it. */
const WATERS = ["#4FDDFF", "#7CC9C4", "#A3AE84", "#A58A50", "#7A4E26"];

/** On the group that has a sprite for each of the rules' first `count` entities. */
const Water = defineComponent<{ count: number; splashes: Texture[] }>();
const DropSprite = defineComponent<{ drop: EntityId }>();

function paintDrop(pen: Pen, colour: string): void {
  const shape = "M11 2C14 8 20 12 20 18a9 9 0 0 1-18 0C2 12 8 8 11 2z";
  fillPath(pen, colour, shape);
  strokePath(pen, "#FFFFFF", 2, shape);
}

const paintDrops = (scene: Scene): Texture[] =>
  WATERS.map((colour) => paint(scene, 22, 29, (pen) => paintDrop(pen, colour), CENTRE));

/** The water that runs through the tank. */
export function spawnWater(scene: Scene): void {
  add(scene, spawnGroup(scene), Water, { count: 0, splashes: WATERS.map((colour) => paintOval(scene, 9, 11, colour)) });
}

/** The muddy drop that hangs from the drain until the water runs. */
export function spawnDrip(scene: MinigameScene<BiofilterWorld>): void {
  const drip = spawnSprite(scene, scene.root, once(scene, paintDrops)[ORDER.length], { x: INLET.x, y: INLET.y + 14 });
  const { components, round } = scene.world;
  showWhile(scene, sway(scene, drip, "scaleY", 0.18, 1400), () => components.Filter.runMs[round] === 0);
}

/** Gives each new drop a sprite. */
export const waterSystem = system(Water, (scene: MinigameScene<BiofilterWorld>, entity, water) => {
  while (water.count < scene.world.components.Drop.x.length)
    add(scene, spawnSprite(scene, entity, null), DropSprite, { drop: water.count++ });
});

/** Shows each drop where the rules have it. */
export const dropSystem = system(DropSprite, (scene: MinigameScene<BiofilterWorld>, entity, { drop }) => {
  const { Drop } = scene.world.components;
  const isRunning = scene.world.bodies.has(drop);
  setVisible(scene, entity, isRunning);
  if (!isRunning) return;
  setTexture(scene, entity, once(scene, paintDrops)[Drop.mud[drop]]);
  move(scene, entity, Drop.x[drop], Drop.y[drop]);
});

/** Splashes where a drop lands in the pond, as muddy as the filter leaves it. */
export const splashSystem = reactTo("splash", Water, (scene: MinigameScene<BiofilterWorld>, _, { splashes }, at) => {
  const textures = [splashes[ORDER.length - rightLayers(scene.world)]];
  burst(scene, at, { textures, count: 4, speed: 240, spread: 100, gravity: 900, lifeMs: 450 });
});
