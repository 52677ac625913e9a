import { createRandom, nextBetween, pick, shuffled, type Random } from "../../../components/random";
import type { EntityId, Scene } from "../../../systems/render";
import { spawnGroup, spawnSprite } from "../../../systems/render/entities";
import { bake, paint, type Pen } from "../../../systems/render/textures";
import { facet, paintDulled, type Corner } from "../../../systems/render/shapes";
import { lit, spawnBand, spawnCliff } from "../../../systems/scenery/land";
import { paintRainbow } from "../../../systems/scenery/rainbow";
import { spawnSky } from "../../../systems/scenery/sky";
import type { MinigameScene } from "../../scene";
import { bind } from "../../shared/bindings";
import { FOREST_TREES, skylineY, type TreesWorld } from "../rules";

const HILL = { x: -1000, y: 100, width: 2000, height: 470 };
const COLUMNS = 26;
const ROWS = 8;
const HORIZON_Y = 300;
const HAZY_SKY = ["#A39AA6", "#CDB9AC", "#E8D8C2"];

/** The colours of the far land, the hill and the cliff's lip. */
const LUSH = ["#A5E08A", "#7FD556", "#6FD25E"];
const PARCHED = ["#C4B6A4", "#C7A47C", "#BE9B74"];

/** Both states of the land are drawn from the same numbers, so that only their colours differ. */
const twinRandom = (): Random => createRandom("hillside");

function fadeWithGrowth(scene: MinigameScene<TreesWorld>, entity: EntityId): EntityId {
  return bind(scene, entity, "alpha", () => 1 - forestShare(scene.world), 160);
}

function paintHill(pen: Pen, random: Random, colour: string): void {
  const rows = Array.from({ length: ROWS + 1 }, (_, row) =>
    Array.from({ length: COLUMNS + 2 }, (__, column): Corner => {
      const x = ((column - (row % 2) / 2 + nextBetween(random, -0.2, 0)) * HILL.width) / COLUMNS;
      const top = skylineY(x + HILL.x) - HILL.y;
      const share = (row + (row % ROWS ? nextBetween(random, -0.25, 0.25) : 0)) / ROWS;
      return [x, top + (HILL.height - top) * share];
    }),
  );
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      const [left, right] = rows[row].slice(column);
      const slope = (left[1] - right[1]) / (right[0] - left[0]);
      const tone = (): string => lit(colour, 0.6 - row * 0.012 + slope * 0.45 + nextBetween(random, -0.06, 0.06));
      facet(pen, [left, right, rows[row + 1][column + 1]], tone());
      facet(pen, [left, rows[row + 1][column + 1], rows[row + 1][column]], tone());
    }
  }
}

/** A town on one side and mountains on the other: the same places in either state of the air. */
function spawnDistance(scene: MinigameScene<TreesWorld>): void {
  const side = pick(scene.random, [-1, 1]);
  const towers = shuffled(scene.random, ["tower", "tower-2", "tower-3", "tower-4", "tower-5"]);
  const peak = { pitch: 10, colours: { rock: "#B3C4F2" } };
  const props = [
    ...[-760, -330, 830, -560].map((x, turn) => ({
      shot: { ...peak, model: ["mountain", "mountain-2", "mountain-3"][turn % 3], scale: [1, 1.15, 0.9, 1.35][turn] },
      x,
    })),
    ...towers.map((model, turn) => ({ shot: { model, yaw: 35, pitch: 10, scale: 1.6 }, x: 410 + turn * 58 })),
  ];

  const [bright, dulled] = [spawnGroup(scene), fadeWithGrowth(scene, spawnGroup(scene))];
  for (const { shot, x } of props) {
    const at = { x: x * side, y: HORIZON_Y + 16 };
    spawnSprite(scene, bright, shot, at);
    spawnSprite(scene, dulled, paintDulled(scene, bake(scene, shot), HAZY_SKY[1]), at);
  }
}

function spawnHill(scene: Scene, [far, hill, lip]: string[]): EntityId {
  const land = spawnGroup(scene);
  spawnBand(scene, land, { top: HORIZON_Y - 20, height: 300, colour: far, roll: 24 }, twinRandom());
  // On a very wide screen the hill ends in view, and this carries its foot on.
  spawnBand(scene, land, { top: skylineY(HILL.x), height: 240, colour: hill, roll: 6, grain: 0.06 }, twinRandom());
  spawnCliff(scene, land, HILL.y + HILL.height - 4, lip, twinRandom());
  const slope = paint(scene, HILL.width, HILL.height, (pen) => paintHill(pen, twinRandom(), hill));
  spawnSprite(scene, land, slope, HILL);
  return land;
}

/** A parched hill under haze, which gives way to a lush one under a blue sky and then a rainbow. */
export function spawnHillside(scene: MinigameScene<TreesWorld>): void {
  const { root } = scene;
  spawnSky(scene, root, HORIZON_Y, undefined, twinRandom());
  fadeWithGrowth(scene, spawnSky(scene, root, HORIZON_Y, HAZY_SKY, twinRandom()));
  const rainbow = spawnSprite(scene, root, paintRainbow(scene, 260), {
    y: HORIZON_Y + 40,
    scaleX: 2,
    scaleY: 1.3,
    alpha: 0,
  });
  bind(scene, rainbow, "alpha", () => Math.floor(forestShare(scene.world)) * 0.7, 260);
  spawnDistance(scene);
  spawnHill(scene, LUSH);
  fadeWithGrowth(scene, spawnHill(scene, PARCHED));
}

/** How much of a forest has been planted, from 0 to 1. */
export function forestShare({ components, round }: TreesWorld): number {
  return Math.min(1, components.Forest.trees[round] / FOREST_TREES);
}
