import { add, defineComponent, type EntityId, get, type Scene, system } from "../../../systems/render";
import { fade, spawnSprite, transformOf } from "../../../systems/render/entities";
import { approach, Fountain, spawnEmitter } from "../../../systems/render/motion";
import { bake } from "../../../systems/render/textures";
import { VEILS, spawnHaze } from "../../../systems/scenery/sky";
import type { MinigameScene } from "../../scene";
import { spawnChimneys } from "../../shared/loops";
import type { SortingWorld } from "../../sorting/rules/world";

const PUFF_EVERY_MS = 260;
const CHIMNEYS = [
  { x: -46, y: 56 },
  { x: -3, y: 54 },
];

/** The right answers that it takes to clear the sky. */
const CLEAR_AT = 8;

const Factory = defineComponent<{ haze: EntityId; puffs: EntityId; chimneys: EntityId[] }>();

/** A factory, with its smoke and its haze. */
export function spawnFactory(scene: Scene): void {
  const factory = spawnSprite(scene, scene.root, { model: "works", pitch: 14, scale: 0.95 }, { y: 150 });
  const haze = spawnHaze(scene, scene.root, { x: -760, y: -210, width: 1520, height: 440 }, VEILS.industry);
  const puffs = spawnEmitter(scene, scene.root);
  const textures = [bake(scene, { model: "puff", scale: 0.8, colours: { smoke: "#6B6580" } })];
  const rising = { textures, count: 1, speed: 70, angle: -60, spread: 40, lifeMs: 2600, grow: 2.6 };
  add(scene, factory, Factory, { haze, puffs, chimneys: spawnChimneys(scene, puffs, CHIMNEYS, rising, PUFF_EVERY_MS) });
}

/** Has the factory burn less fuel as more is recycled. */
export const factorySystem = system(Factory, (scene: MinigameScene<SortingWorld>, _, { haze, puffs, chimneys }) => {
  const saved = Math.min(1, scene.world.components.Sorter.right[scene.world.round] / CLEAR_AT);
  const thickness = approach(transformOf(scene, haze).alpha, 1 - saved, scene.elapsedMs, 300);
  fade(scene, haze, thickness);
  fade(scene, puffs, 0.35 + thickness * 0.65);
  // Holding the chimneys back, unlike a longer gap, keeps them taking turns.
  for (let at = 0; at < chimneys.length; at++)
    get(scene, chimneys[at], Fountain).waitedMs -= scene.idleMs * saved * 0.88;
});
