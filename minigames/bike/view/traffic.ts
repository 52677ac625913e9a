import { spawnGroup, spawnSprite, stretch } from "../../../systems/render/entities";
import { spawnEmitter } from "../../../systems/render/motion";
import { bake } from "../../../systems/render/textures";
import { paintBlock } from "../../../systems/render/shapes";
import { spawnHaze } from "../../../systems/scenery/sky";
import type { MinigameScene } from "../../scene";
import { bind, showWhile } from "../../shared/bindings";
import { spawnChimneys } from "../../shared/loops";
import { UNITS_PER_M, type BikeWorld } from "../rules";

const PUFF_EVERY_MS = 420;
const CAR_COLOURS = ["#C98860", "#7C90B8", "#A87C94"];

/** The jam's share of the rider's speed. It falls behind under reduced motion too. */
const SPEED = 0.6;

/** The traffic jam that the ride starts beside, with its exhaust and its haze. */
export function spawnTraffic(scene: MinigameScene<BikeWorld>): void {
  const left = (): number => scene.world.components.Rider.metres[scene.world.round] * UNITS_PER_M * SPEED;
  const jam = bind(scene, spawnGroup(scene), "x", () => -left());
  showWhile(scene, jam, () => left() < 1400);
  const plume = bake(scene, { model: "plume", yaw: 180, scale: 0.85, colours: { smoke: "#4A465A", thin: "#9B95A8" } });
  stretch(scene, spawnSprite(scene, jam, paintBlock(scene, "#747BA6"), { x: -900, y: 458 }), 1290, 42);
  const pipes = Array.from({ length: 7 }, (_, index) => {
    const [x, body] = [320 - index * 132, CAR_COLOURS[index % CAR_COLOURS.length]];
    spawnSprite(scene, jam, plume, { x: x - 50, y: 478 });
    spawnSprite(scene, jam, { model: "car", yaw: -8, pitch: 10, scale: 2, colours: { body } }, { x, y: 490 });
    return { x: x - 86, y: 400 };
  });
  const textures = [bake(scene, { model: "puff", scale: 0.7, colours: { smoke: "#8A8498" } })];
  const puff = { textures, count: 1, speed: 60, angle: -105, spread: 30, lifeMs: 2400, grow: 2.4 };
  spawnChimneys(scene, spawnEmitter(scene, jam), pipes.slice(0, 3), puff, PUFF_EVERY_MS);
  spawnHaze(scene, jam, { x: -820, y: -80, width: 1360, height: 800 });
}
