import { shuffled } from "../../../components/random";
import type { Scene } from "../../../systems/render";
import { spawnSprite } from "../../../systems/render/entities";
import { paint, type Pen } from "../../../systems/render/textures";
import { spawnBackdrop } from "../../../systems/scenery/backdrop";
import { clumps, FLOWERS, sideOn, type Prop } from "../../../systems/scenery/props";
import { disc, strokePath } from "../../shared/painting";

/** The top of the vegetable bed, which is cut away to show the roots. */
export const SOIL_Y = 418;

/** The foot of the fence. */
export const FENCE_Y = 268;

/** The height of the clothesline's middle. */
export const LINE_Y = 20;

const POST_X = 470;

function neighbours({ random }: Scene): Prop[] {
  const houses = shuffled(random, ["house", "house-2", "house-3"]);
  const trees = shuffled(random, ["apple-tree", "cherry-tree", "peach-tree", "leafy-tree", "aspen"]);
  return [
    ...[-640, 370, 880].map((x, index): Prop => [sideOn(houses[index], 4, 30), x, 212]),
    ...[-900, -370, -250, 590, 700].map((x, index): Prop => {
      return [sideOn(trees[index], index === 2 ? 2.3 : 3.3), x, 240];
    }),
  ];
}

function fence(): Prop[] {
  return [-4, -3, -2, -1, 0, 1, 2, 3].map((panel) => [{ model: "garden-fence", scale: 0.85 }, panel * 306, FENCE_Y]);
}

function borders(scene: Scene): Prop[] {
  return [
    ...[-720, -560, 350, 560, 780].map((x): Prop => [sideOn("sunflowers", 2.5, 0), x, 290]),
    ...clumps(scene, [sideOn("bush", 1.6), sideOn("bush", 2)], [-840, -340, 670], 288),
    ...clumps(scene, FLOWERS, [-660, 430, 720], 345),
  ];
}

function paintStones(pen: Pen, width: number): void {
  for (let stone = 0; stone < 70; stone++) {
    const [x, y] = [16 + ((stone * 137) % (width - 32)), 30 + ((stone * 53) % 260)];
    disc(pen, stone % 3 ? "#744630" : "#B98A66", x, y, 3 + (stone % 6), 3 + (stone % 3));
  }
}

function paintClothesline(pen: Pen): void {
  pen.translate(POST_X + 20, 40);
  strokePath(pen, "#1F2450", 3, `M${-POST_X} -24Q0 24 ${POST_X} -24`);
  for (const x of [-POST_X, POST_X]) {
    strokePath(pen, "#A8683F", 15, `M${x} -30V290`);
    strokePath(pen, "#E0A060", 7, `M${x - 3} -31V289`);
    strokePath(pen, "#FF6450", 26, `M${x} -24h.1`);
    strokePath(pen, "#FFF8E7", 9, `M${x} -24h.1`);
  }
}

/** A back garden with a fence and a clothesline, over a slice of soil. */
export function spawnGarden(scene: Scene): void {
  spawnBackdrop(scene, 220, [
    { top: 140, height: 130, colour: "#A5E08A", roll: 44 },
    neighbours(scene),
    { top: 246, height: 184, colour: "#86D957", roll: 4 },
    fence(),
    borders(scene),
    { top: SOIL_Y - 42, height: 54, colour: "#6B4230", roll: 10 },
    { top: SOIL_Y, height: 306, colour: "#8A5A3C", roll: 8, grain: 0.07, decorate: paintStones },
    { edge: 720, lip: "#8A5A3C" },
  ]);

  spawnSprite(scene, scene.root, paint(scene, POST_X * 2 + 40, 340, paintClothesline), {
    x: -POST_X - 20,
    y: LINE_Y - 40,
  });
}
