import { pick, shuffled } from "../../../components/random";
import { add, defineComponent, type Scene } from "../../../systems/render";
import { spawnSprite } from "../../../systems/render/entities";
import { animate } from "../../../systems/render/motion";
import { paint, type Pen } from "../../../systems/render/textures";
import { facet, type Corner } from "../../../systems/render/shapes";
import { spawnBackdrop } from "../../../systems/scenery/backdrop";
import { clumps, FLOWERS, sideOn, spawnProps, type Prop } from "../../../systems/scenery/props";
import { paintRainbow } from "../../../systems/scenery/rainbow";
import { reactTo } from "../../shared/cues";

const BANK = { x: -1300, y: -14, width: 900, height: 400 };
const STRATA = ["#747BA6", "#EBA56A", "#CF7F5B", "#EBA56A", "#CF7F5B", "#94608A"];

const Rainbow = defineComponent();

function mountains({ random }: Scene): Prop[] {
  const peaks = shuffled(random, ["mountain", "mountain-2", "mountain-3"]);
  return [-300, 110, 380, 640, 920].map((x, index) => {
    const scale = [0.9, 0.9, 1.25][index % 3];
    return [{ model: peaks[index % 3], scale, pitch: 10, colours: { rock: "#B3C4F2" } }, x, 262];
  });
}

function woods(scene: Scene): Prop[] {
  const trees = shuffled(scene.random, ["birch", "maple", "cedar", "aspen", "blossom-tree"]);
  return [
    ...[545, 625, 715, 810, 900].map((x, index): Prop => [sideOn(trees[index], 2.3), x, 335 + (index % 2) * 26]),
    ...clumps(scene, [sideOn("bush", 1.4), sideOn("rock", 1.8), sideOn("bush", 1.8)], [40, 640], 335),
    ...clumps(scene, FLOWERS, [-640, -330, 580, 760], 495),
    ...clumps(scene, FLOWERS, [-250, 40, 300], 620),
  ];
}

/** The cut side of the hill that the street runs along. */
function paintBank(pen: Pen): void {
  const corner = (column: number, row: number): Corner => [
    BANK.width - 84 - column * 90 + row * 11 + ((row * 7 + column) % 3) * 8,
    row < 2 ? row * 20 : row * 72 - 50 + ((row + column * 2) % 3) * 8,
  ];
  STRATA.forEach((colour, row) => {
    for (let at = 0; at < 10; at++) {
      const shaded = [corner(at + 1, row), corner(at + 1, row + 1), corner(at, row + 1)];
      facet(pen, [corner(at, row), ...shaded], colour);
      if (row > 0) facet(pen, shaded, "#23306B16");
    }
  });
}

/** A valley under the mountains, with a rainbow that is hidden at first. */
export function spawnValley(scene: Scene): void {
  const pines = ["pine", "pine-2", "pine-3"].map((model) => sideOn(model, 0.9));
  spawnBackdrop(scene, 260, [
    mountains(scene),
    { top: 222, height: 90, colour: "#A5E08A", roll: 30 },
    clumps(scene, pines, [-330, 70, 220, 400, 560, 780], 272),
    { top: 284, height: 410, colour: "#86D957", roll: 14, grain: 0.07 },
    woods(scene),
    { edge: 690 },
  ]);

  add(scene, spawnSprite(scene, scene.root, paintRainbow(scene, 260), { x: 280, y: 310, alpha: 0 }), Rainbow, {});
}

/** The street above the valley, whose drain brings the dirty water. */
export function spawnStreet(scene: Scene): void {
  const body = pick(scene.random, ["coral", "violet", "teal", "sun"]);
  const bushes = [sideOn("bush", 2), sideOn("bush", 2.6)];
  spawnSprite(scene, scene.root, paint(scene, BANK.width, BANK.height, paintBank), BANK);
  spawnProps(scene, scene.root, [
    [{ model: "car", yaw: -8, pitch: 8, scale: 1.9, colours: { body } }, -570, BANK.y + 4],
    [sideOn("house-2", 2.6, 30), -760, BANK.y],
    ...clumps(scene, bushes, [-900, -760, -600, -440], BANK.y + BANK.height),
  ]);
}

/** Brings out the rainbow over a pond that is quite clear. */
export const rainbowSystem = reactTo("clear", Rainbow, (scene, rainbow) =>
  animate(scene, rainbow, { alpha: 0.85 }, 1200),
);
