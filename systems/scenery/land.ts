import { nextBetween, type Random } from "../../components/random";
import { add, addSystems, defineComponent, type EntityId, type Scene, system } from "../render";
import { spawnGroup, spawnSprite, transformOf } from "../render/entities";
import { paint, type Pen, type Texture } from "../render/textures";
import { NEUTRAL_LIGHT, parseColour, shade } from "../render/bake/light";
import { facet, trace, type Corner } from "../render/shapes";

/** Bands and cliffs repeat after this distance. */
export const TILE_WIDTH = 960;
const COLUMNS = 10;
const ROW_HEIGHT = 38;

/** Each tile is painted this much wider than it repeats, so that no crack shows between two. */
const OVERLAP = 2;

const STRATA = [
  ["#4FB558", 12],
  ["#EBA56A", 34],
  ["#CF7F5B", 52],
  ["#94608A", 60],
] as const;

/** A band of ground, water or floor. `roll` is how far its top edge dips, and `grain` how much its facets differ. */
export interface Band {
  top: number;
  height: number;
  colour: string;
  roll?: number;
  grain?: number;
  /** Paints over the facets, on a tile of some width that repeats. */
  decorate?(pen: Pen, width: number): void;
}

/** A `#RRGGBB` colour as a face shows it under some light, where 0.55 leaves it as it is. */
export function lit(colour: string, light: number): string {
  return `#${shade(parseColour(colour), light).toString(16).padStart(6, "0")}`;
}

/** One value for each column and two more on each side, which repeat those of the far side. */
function repeating(draw: (column: number) => number): number[] {
  const values = Array.from({ length: COLUMNS }, (_, column) => draw(column));
  return [...values.slice(-2), ...values, ...values.slice(0, 3)];
}

function edge(random: Random, shift: number, y: (column: number) => number): Corner[] {
  const drift = repeating(() => nextBetween(random, -0.25, 0.25));
  return repeating(y).map((down, index) => [((index - 2 + shift + drift[index]) * TILE_WIDTH) / COLUMNS, down]);
}

function stitch(pen: Pen, upper: Corner[], lower: Corner[], colour: (half: number, index: number) => string): void {
  for (let index = 0; index < upper.length - 1; index++) {
    facet(pen, [upper[index], upper[index + 1], lower[index + 1]], colour(0, index));
    facet(pen, [upper[index], lower[index + 1], lower[index]], colour(1, index));
  }
}

/** One tile of a band. */
export function paintBand(scene: Scene, band: Band, random = scene.random): Texture {
  const { height, colour, roll = 0, grain = 0.1, decorate } = band;
  return paint(scene, TILE_WIDTH + OVERLAP, height, (pen) => {
    let upper = edge(random, 0, () => nextBetween(random, 0, roll));
    for (let row = 1; roll + (row - 1.5) * ROW_HEIGHT < height; row++) {
      const lower = edge(random, -(row % 2) / 2, () => roll + (row + nextBetween(random, -0.25, 0.25)) * ROW_HEIGHT);
      const lights = [0, 1].map(() => repeating(() => NEUTRAL_LIGHT + nextBetween(random, -grain, grain)));
      stitch(pen, upper, lower, (half, index) => lit(colour, lights[half][index]));
      upper = lower;
    }
    decorate?.(pen, TILE_WIDTH);
  });
}

/** One tile of the floating land's edge: a lip of grass, and about 200 units of rock under it. */
export function paintCliff(scene: Scene, grass = "#6FD25E", random = scene.random): Texture {
  return paint(scene, TILE_WIDTH + OVERLAP, 240, (pen) => {
    const rim = edge(random, 0, (column) => 6 + (column % 2) * 16 + nextBetween(random, 0, 10));
    let upper = rim;
    for (const [colour, thickness] of STRATA) {
      const drops = repeating(() => thickness * nextBetween(random, 0.75, 1.25));
      const lower = upper.map(([x, y], index): Corner => [x, y + drops[index]]);
      stitch(pen, upper, lower, (half, index) => lit(colour, (index % 2 ? 0.14 : 0.42) - half * 0.09));
      upper = lower;
    }
    facet(pen, [[-TILE_WIDTH, 0], ...rim, [TILE_WIDTH * 2, 0]], grass);
    trace(pen, rim);
    pen.strokeStyle = "#D3F58F";
    pen.lineWidth = 2.5;
    pen.stroke();
  });
}

/** A row of tiles that reaches across the screen, wherever its entity is slid to. */
const Tiled = defineComponent<{ texture: Texture; row: EntityId; count: number }>();

const tileSystem = system(Tiled, (scene, entity, tiled) => {
  const { x, width } = scene.camera;
  while ((tiled.count - 1) * TILE_WIDTH < width)
    spawnSprite(scene, tiled.row, tiled.texture, { x: tiled.count++ * TILE_WIDTH });
  transformOf(scene, tiled.row).x = Math.floor((x - transformOf(scene, entity).x) / TILE_WIDTH) * TILE_WIDTH;
});

function spawnTiles(scene: Scene, parent: EntityId, texture: Texture, y: number): EntityId {
  const entity = spawnGroup(scene, parent);
  addSystems(scene, tileSystem);
  return add(scene, entity, Tiled, { texture, row: spawnGroup(scene, entity, { y }), count: 0 });
}

/** An endless band of sunlit facets. Change its `x` to scroll it. */
export function spawnBand(scene: Scene, parent: EntityId, band: Band, random?: Random): EntityId {
  return spawnTiles(scene, parent, paintBand(scene, band, random), band.top);
}

/** The floating land's edge, from `top` down. It scrolls as a band does. */
export function spawnCliff(scene: Scene, parent: EntityId, top: number, grass?: string, random?: Random): EntityId {
  return spawnTiles(scene, parent, paintCliff(scene, grass, random), top);
}
