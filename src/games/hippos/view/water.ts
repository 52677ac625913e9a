import type { Scene } from "../../../../systems/render";
import { spawnCover, spawnSprite } from "../../../../systems/render/entities";
import { paint, type Pen } from "../../../../systems/render/textures";
import { CENTRE, paintBlock } from "../../../../systems/render/shapes";
import { spawnProps, type Prop } from "../../../../systems/scenery/props";
import { POND } from "../rules/edges";

const SIZE = 2 * POND.bank + 110;
const GRASS = "#86D957";
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The pond's outline, `out` beyond its bank. `drop` lowers its far side, which shows the bank's face. */
function fillPond(pen: Pen, out: number, colour: string, drop = 0): void {
  const half = POND.bank + out;
  pen.beginPath();
  pen.roundRect(-half, drop - half, 2 * half, 2 * half - Math.max(0, drop), Math.max(60, 150 + out));
  pen.fillStyle = colour;
  pen.fill();
}

function paintWater(pen: Pen, isPlain: boolean): void {
  pen.translate(SIZE / 2, SIZE / 2);
  if (isPlain) {
    fillPond(pen, 14, "#FFFFFF");
    return fillPond(pen, 4, "#0B2560");
  }
  fillPond(pen, 48, "#6CC755");
  fillPond(pen, 36, "#FFE9B5");
  fillPond(pen, 12, "#E0B277");
  fillPond(pen, 12, "#E8FBFF", 14);
  fillPond(pen, 6, "#2CB4E8", 13);
  fillPond(pen, -26, "#2394E0", 8);
  fillPond(pen, -70, "#1E7FD8", 4);
  fillPond(pen, -135, "#1A6FCE");
}

/** The rock in each corner that food bounces off, and a few plants behind it. */
function cornerProps(): Prop[] {
  return CORNERS.flatMap(([x, y]): Prop[] => {
    const at = (across: number, down: number) => [x * (POND.bank + across), y * (POND.bank + down) + 22] as const;
    return [
      [{ model: "rock", scale: 3.1, yaw: 20 + 70 * x + 30 * y, shadow: true }, ...at(-42, -42)],
      [{ model: "pond-pad", scale: 0.9 }, ...at(-26, -112)],
      [{ model: "pond-pad", scale: 0.65 }, ...at(-100, -30)],
      [{ model: "pond-rushes", scale: 1.1 }, ...at(8, -78)],
      [{ model: "bush", scale: 2, shadow: true }, ...at(16, 0)],
      [{ model: x === y ? "flower" : "flower-2", scale: 2, yaw: 0 }, ...at(-52, 16)],
      [{ model: "flower-3", scale: 1.7, yaw: 0 }, ...at(-76, 22)],
    ];
  });
}

/** Trees in a few clumps, well away from the water, and from the corner where the scores and buttons are. */
function meadowProps(): Prop[] {
  return CORNERS.filter(([x]) => x < 0).flatMap(([x, y], corner): Prop[] => [
    [{ model: ["leafy-tree", "blossom-tree"][corner % 2], scale: 1.7, shadow: true }, x * 640, y * 400 + 50],
    [{ model: "bush", scale: 2, shadow: true }, x * 570, y * 400 + 62],
    [{ model: "pine", scale: 1.5, shadow: true }, x * 730, y * 400 + 30],
    [{ model: "flower", scale: 2, yaw: 0 }, x * 690, y * 400 + 70],
  ]);
}

/** How much stands around the pond. High contrast makes it plain, and beside a board there is no room for a meadow. */
export interface Scenery {
  isPlain: boolean;
  hasMeadow: boolean;
}

/** All that never moves. The water is one plain colour where food floats, so that nothing competes with it. */
export function spawnWater(scene: Scene, { isPlain, hasMeadow }: Scenery): void {
  const water = paint(scene, SIZE, SIZE, (pen) => paintWater(pen, isPlain), CENTRE);
  const props = isPlain
    ? cornerProps().filter(([{ model }]) => model === "rock")
    : [...cornerProps(), ...(hasMeadow ? meadowProps() : [])];
  spawnCover(scene, scene.root, paintBlock(scene, isPlain ? "#101426" : GRASS));
  spawnSprite(scene, scene.root, water);
  spawnProps(scene, scene.root, props);
}
