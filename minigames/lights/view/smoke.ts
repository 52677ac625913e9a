import { add, defineComponent, type EntityId, type Scene, system } from "../../../systems/render";
import { scale, spawnCover, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { follow, wave } from "../../../systems/render/motion";
import { paint } from "../../../systems/render/textures";
import { paintRamp } from "../../../systems/render/shapes";
import { sideOn } from "../../../systems/scenery/props";
import type { MinigameScene } from "../../scene";
import { bind } from "../../shared/bindings";
import { strokePath } from "../../shared/painting";
import { WASTE_LIMIT } from "../rules";
import { roomsOf, wasteOf, type LightsWorld } from "../rules/house";
import { HOUSE } from "./shell";

const STATION = { x: 850, y: 290 };
const CHIMNEYS = { across: [-30, 12], height: 108 };

/** The power line, from the wall of the house to the plant. */
const WIRE = "M0 2Q50 90 110 96";
const PERCHES_X = [430, 150, 340, 600, 245];
const SPRITE_MODELS = ["smog-sprite", "smog-sprite-2", "smog-sprite-3"];

const Plume = defineComponent<{ rooms: readonly EntityId[]; load: number }>();
const Perched = defineComponent<{ turn: number }>();

/** The power plant that feeds the house. */
export function spawnStation(scene: MinigameScene<LightsWorld>): void {
  const station = spawnGroup(scene, scene.root, STATION);
  for (const x of CHIMNEYS.across) {
    const plume = spawnSprite(scene, station, { model: "plume", scale: 1.5 }, { x, y: -CHIMNEYS.height - 8, z: -1 });
    add(scene, plume, Plume, { rooms: roomsOf(scene.world), load: 0 });
    spawnSprite(scene, station, sideOn("chimney", 1.1), { x, y: -8 });
  }
  const wire = paint(scene, 112, 100, (pen) => strokePath(pen, "#1F2450", 2.5, WIRE));
  spawnSprite(scene, station, wire, { x: HOUSE.width - STATION.x, y: -124 });
  spawnSprite(scene, station, sideOn("shed", 1.1));
}

/** The smog over the land. The sky holds up well until the waste nears its limit. */
export function spawnSmog(scene: MinigameScene<LightsWorld>): void {
  const smog = spawnCover(scene, scene.root, paintRamp(scene, ["#6F6474F0", "#8F8494C0", "#8F849460"]), { alpha: 0 });
  bind(scene, smog, "alpha", () => Math.min(1, wasteOf(scene.world) / (WASTE_LIMIT + 3)) ** 3, 300);
}

/** The Smog Sprites that wait to settle on the roof. */
export function spawnSmogSprites(scene: Scene): void {
  PERCHES_X.forEach((x, turn) => {
    const shot = { model: SPRITE_MODELS[turn % SPRITE_MODELS.length], pose: "giggle", scale: 0.95, outline: 1.5 };
    add(scene, spawnSprite(scene, scene.root, shot, { x, scale: 0 }), Perched, { turn });
  });
}

/** Has the plant smoke more for each light. */
export const plumeSystem = system(Plume, (scene: MinigameScene<LightsWorld>, entity, plume) => {
  const { rooms } = plume;
  let lit = 0;
  for (let at = 0; at < rooms.length; at++) lit += Number(scene.world.components.Room.lit[rooms[at]]);
  plume.load = follow(scene, plume.load, Math.sqrt(lit / rooms.length), 260);
  scale(scene, entity, plume.load * (1 + wave(scene, 1100, transformOf(scene, entity).x / 70) * 0.05));
});

/** Settles one more sprite on the roof for each share of the waste. */
export const perchSystem = system(Perched, (scene: MinigameScene<LightsWorld>, entity, { turn }) => {
  const sprite = transformOf(scene, entity);
  sprite.visible = turn < Math.floor((wasteOf(scene.world) * PERCHES_X.length) / WASTE_LIMIT);
  sprite.y = HOUSE.ridge + 46 - Math.abs(wave(scene, 1300, turn / 7)) * 9;
  if (sprite.visible) scale(scene, entity, follow(scene, sprite.scaleX, 1, 70));
});
