import { nextBetween, type Random } from "../../components/random";
import { add, addSystems, type Box, defineComponent, type EntityId, type Scene, system } from "../render";
import { move, spawnGroup, spawnSprite, stretch, transformOf } from "../render/entities";
import { bake } from "../render/textures";
import { paintBlock, paintGlow, paintRamp } from "../render/shapes";

const CLEAR_SKY = ["#38AEF5", "#8FDBFF", "#E8FAFF"];
const CLOUD_SPAN = 2600;
const CLOUD_UNITS_PER_MS = 0.008;

/** How far below the horizon each cloud floats. */
const CLOUD_DROPS = [-200, -420, 640, -250, -620, 760, -180, -480, 860, -270, -760, 700, -220];

/** The colour of haze, by what makes it. */
export const VEILS = { wildfire: "#C29A80", industry: "#8F8494", traffic: "#A89C98" } as const;

const Sky = defineComponent<{ horizon: number; above: EntityId; below: EntityId }>();
const Cloud = defineComponent<{ sky: EntityId; start: number }>();

const skySystem = system(Sky, (scene, sky, { horizon, above, below }) => {
  const { x, y, width, height } = scene.camera;
  // A stretched texture fades at its edges, so they are kept off the screen.
  const left = x - transformOf(scene, sky).x - width;
  const foot = horizon + 60;
  move(scene, above, left, y - 4);
  stretch(scene, above, width * 3, foot - y + 8);
  move(scene, below, left, foot - 40);
  stretch(scene, below, width * 3, Math.max(0, y + height - foot) * 1.2 + 60);
});

const cloudSystem = system(Cloud, (scene, entity, { sky, start }) => {
  const { x, y, width, height } = scene.camera;
  const cloud = transformOf(scene, entity);
  const slid = transformOf(scene, sky).x;
  const along = wrap(start + scene.nowMs * CLOUD_UNITS_PER_MS + slid, CLOUD_SPAN);
  cloud.x = x - slid - 120 + along;
  cloud.visible = along < width + 240 && cloud.y > y - 40 && cloud.y < y + height + 60;
});

/** Where a distance ends up on a loop of some length. */
export function wrap(distance: number, length: number): number {
  return ((distance % length) + length) % length;
}

/**
 * A sky that pales from the top of the screen to the horizon, with clouds above and below the floating land.
 * Changing its `x` slides only the clouds. It leaves the scene's stream as it was, so two skies in a row have the same clouds.
 */
export function spawnSky(
  scene: Scene,
  parent: EntityId,
  horizon: number,
  colours: readonly string[] = CLEAR_SKY,
  random: Random = { ...scene.random },
): EntityId {
  const sky = spawnGroup(scene, parent);
  const below = spawnSprite(scene, sky, paintBlock(scene, colours[1]));
  const above = spawnSprite(scene, sky, paintRamp(scene, colours, 256));
  CLOUD_DROPS.forEach((drop, index) => {
    const puff = bake(scene, { model: "cloud", yaw: 0, pitch: 10, scale: index % 2 ? 1.3 : 0.9 });
    const start = ((index + nextBetween(random, 0, 0.6)) * CLOUD_SPAN) / CLOUD_DROPS.length;
    add(scene, spawnSprite(scene, sky, puff, { y: horizon + drop }), Cloud, { sky, start });
  });
  addSystems(scene, skySystem, cloudSystem);
  return add(scene, sky, Sky, { horizon, above, below });
}

/** A patch of haze that fills a box. Fade it from 1 down to 0. */
export function spawnHaze(
  scene: Scene,
  parent: EntityId,
  { x, y, width, height }: Box,
  veil: string = VEILS.traffic,
): EntityId {
  const haze = spawnGroup(scene, parent, { x: x + width / 2, y: y + height / 2 });
  stretch(scene, spawnSprite(scene, haze, paintGlow(scene, veil), { alpha: 0.66 }), width, height);
  return haze;
}
