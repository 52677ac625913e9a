import { nextBetween } from "../../../components/random";
import { add, defineComponent, type EntityId, type Scene, system } from "../../../systems/render";
import { spawnGroup, spawnSprite, spriteOf, transformOf } from "../../../systems/render/entities";
import type { Pen } from "../../../systems/render/textures";
import { spawnBand, spawnCliff, type Band } from "../../../systems/scenery/land";
import type { Prop } from "../../../systems/scenery/props";
import { spawnSky } from "../../../systems/scenery/sky";
import { bakeFrames, spawnFlip, spin } from "../../shared/loops";
import { strokePath } from "../../shared/painting";
import { Parallax } from "../../shared/parallax";
import { RIDER } from "../rules";
import { foothills, mountains, park, verge } from "./props";

const BIKE_SIGN =
  "M-18 12a22 22 0 1 0 0 .1M62 12a22 22 0 1 0 0 .1M-40 12L-18-26H26L-4 12H-40M-4 12L-22-36M-30-36H-12M40 12L22-40H34M92-22L116 0L92 22";

/** On a row of props, of which only those on the screen are drawn. */
const Row = defineComponent<{ props: EntityId[] }>();

function ripples(pen: Pen, width: number): void {
  pen.fillStyle = "#FFFFFFB0";
  for (let x = 30; x < width - 40; x += 120) pen.fillRect(x, x % 240 < 120 ? 14 : 22, 32, 3);
}

function laneMarks(pen: Pen, width: number): void {
  pen.fillStyle = "#FFE9B5";
  for (const y of [0, 102]) pen.fillRect(0, y, width + 2, 10);
  pen.setTransform(pen.getTransform().multiply(new DOMMatrix([1, 0, 0.35, 0.62, width - 150, 58])));
  strokePath(pen, "#FFF8E7", 6, BIKE_SIGN);
}

function spawnRow(scene: Scene, row: readonly Prop[]): EntityId {
  const layer = spawnGroup(scene);
  const props = row.map(([shot, x, y]) => spawnSprite(scene, layer, shot, { x, y, z: y }));
  return add(scene, layer, Row, { props });
}

function spawnTurbines(scene: Scene): EntityId {
  const layer = spawnGroup(scene);
  [1900, 2050, 2220, 2420].forEach((x, rotation) => {
    spawnSprite(scene, layer, { model: "turbine-tower", pitch: 0, scale: 1.2 }, { x, y: 394 });
    spin(scene, spawnSprite(scene, layer, { model: "turbine-blades", scale: 1.2 }, { x, y: 273, rotation }), 1 / 950);
  });
  return layer;
}

function spawnGeese(scene: Scene): EntityId {
  const textures = bakeFrames(scene, { model: "goose", scale: 1.1 }, ["plain", "flap"]);
  const flock = spawnGroup(scene, scene.root, { y: nextBetween(scene.random, 190, 240) });
  [0, 1, -1, 2, -2].forEach((rank, index) => {
    spawnFlip(
      scene,
      flock,
      { textures, periodMs: 800, phase: index / 5 },
      { x: 1060 - Math.abs(rank) * 58, y: rank * 21 },
    );
  });
  return flock;
}

/** The land from the sky to the cliff, back to front, each layer with its share of the rider's speed. */
export function spawnLand(scene: Scene): void {
  const [peaks, town, trees, flowers] = [mountains, foothills, park, verge].map((lay) => lay(scene));
  const band = (look: Band): EntityId => spawnBand(scene, scene.root, look);
  const layers = [
    [0.05, spawnSky(scene, scene.root, 400)],
    [0.1, spawnRow(scene, peaks)],
    [0.3, band({ top: 354, height: 84, colour: "#A5E08A", roll: 34 })],
    [0.3, spawnTurbines(scene)],
    [0.1, spawnGeese(scene)],
    [0.3, spawnRow(scene, town)],
    [0.45, band({ top: 418, height: 54, colour: "#2CC8E8", roll: 8, decorate: ripples })],
    [0.6, band({ top: 448, height: 68, colour: "#86D957", roll: 14 })],
    [0.6, spawnRow(scene, trees)],
    [1, band({ top: RIDER.y + 36, height: 72, colour: "#6FD25E" })],
    [1, band({ top: RIDER.y - 74, height: 112, colour: "#F58F72", grain: 0.07, decorate: laneMarks })],
    [1, spawnCliff(scene, scene.root, 688)],
    [1, spawnRow(scene, flowers)],
  ];
  for (const [speed, layer] of layers) add(scene, layer, Parallax, { speed });
}

/** Hides the props that are off the screen. */
export const cullSystem = system(Row, (scene, layer, { props }) => {
  const { x, width } = scene.camera;
  const middle = x + width / 2 - transformOf(scene, layer).x;
  for (let at = 0; at < props.length; at++) {
    const prop = transformOf(scene, props[at]);
    prop.visible = Math.abs(prop.x - middle) < width / 2 + (spriteOf(scene, props[at]).texture?.width ?? 0);
  }
});
