import { Container } from "pixi.js";
import type { Pen, Studio } from "../contract";
import { approach, type Tweens } from "../kit/motion";
import { facet, paintIcon, paintOval, place } from "../kit/shapes";
import { isOver } from "../world";
import { fitOf, masksOf, MOUTH, placeOf, type MaskWorld } from "./rules";

/** How much larger than its model the face is, and so a mask that fits it. */
export const FACE_SCALE = 4.4;

const ON_TABLE = 0.56;
const TABLE = { x: 20, y: 366, width: 660, depth: 116, lean: 30, checks: 12 };

/** The cloth has four rows of checks on the table, and the rest hang to the ground. */
const ROWS = 7;

function paintTable(pen: Pen): void {
  const { width, depth, lean, checks } = TABLE;
  const across = (column: number, row: number): number => {
    const inset = lean * (1 - Math.min(1, row / 4));
    return inset + ((width - inset * 2) * column) / checks;
  };
  for (let row = 0; row < ROWS; row++) {
    const [top, bottom] = [row, row + 1].map((edge) => (edge * depth) / 4);
    const cloth = row < 4 ? ["#FFF8E7", "#9BE3DC", "#35C9B8"] : ["#E3CFA3", "#6FBDC4", "#2299A8"];
    for (let column = 0; column < checks; column++) {
      const corners = [
        [across(column, row), top],
        [across(column + 1, row), top],
        [across(column + 1, row + 1), bottom],
        [across(column, row + 1), bottom],
      ] as const;
      facet(pen, corners, cloth[(row % 2) + (column % 2)]);
    }
  }
}

/** The picnic table, and the masks that go from it to the hand or the face and back. */
export async function createTable(
  world: MaskWorld,
  studio: Studio,
  tweens: Tweens,
): Promise<{ root: Container; frame(elapsedMs: number): void }> {
  const { Mask, Hand, Face } = world.components;
  const looks = await Promise.all(
    masksOf(world).map((mask) =>
      studio.bake({ model: `mask-${Mask.kind[mask]}`, scale: FACE_SCALE, colours: { cloth: Mask.colour[mask] } }),
    ),
  );
  const root = new Container({ sortableChildren: true });
  place(root, studio.paint(TABLE.width, (TABLE.depth * ROWS) / 4, paintTable), TABLE.x, TABLE.y);
  const [rim, mat] = [paintOval(studio, 180, 98, "#FFFFFF"), paintOval(studio, 168, 86, "#FFD070")];
  const [wrong, right] = [
    { disc: paintOval(studio, 44, 44, "#C43322"), icon: paintIcon(studio, "close", 28, "#FFFFFF") },
    { disc: paintOval(studio, 44, 44, "#12A150"), icon: paintIcon(studio, "check", 28, "#FFFFFF") },
  ];
  const masks = masksOf(world).map((mask, slot) => {
    const { x, y, width, height } = placeOf(slot);
    const home = { x: x + width / 2, y: y + height / 2 - 4 };
    const isRight = Mask.kind[mask] === "n95";
    for (const texture of [rim, mat]) place(root, texture, home.x, home.y + 14);
    const sprite = place(root, looks[slot], home.x, home.y);
    const verdict = root.addChild(new Container({ x: home.x + 62, y: home.y - 22, zIndex: 2 }));
    for (const texture of Object.values(isRight ? right : wrong)) place(verdict, texture);
    sprite.scale.set(ON_TABLE);
    return { mask, home, isRight, sprite, verdict };
  });
  const hand = { x: 0, y: 0 };

  function frame(elapsedMs: number): void {
    const halfMs = studio.isStill() ? 0.01 : 40;
    hand.x = Hand.x[world.round];
    hand.y = Hand.y[world.round];
    for (let at = 0; at < masks.length; at++) {
      const { mask, home, isRight, sprite, verdict } = masks[at];
      const worn = Face.wearing[world.round] === mask;
      const held = Hand.held[world.round] === mask;
      const loose = worn && fitOf(world) === "leaky";
      const target = worn ? MOUTH : held ? hand : home;
      const sag = loose ? 6 + Face.wornMs[world.round] / 90 : 0;
      const bob = worn || held || Mask.tried[mask] ? 0 : tweens.wave(1700, mask / 3) * 3;
      sprite.x = approach(sprite.x, target.x, elapsedMs, halfMs);
      sprite.y = approach(sprite.y, target.y + sag + bob, elapsedMs, halfMs);
      sprite.scale.set(approach(sprite.scale.x, worn ? 1 : held ? 0.85 : ON_TABLE, elapsedMs, halfMs));
      sprite.rotation = loose ? tweens.wave(520) * 0.05 : studio.isStill() ? 0 : (target.x - sprite.x) / 500;
      sprite.zIndex = worn || held ? 3 : 1;
      verdict.visible = Mask.tried[mask] || (isRight && isOver(world));
    }
  }

  return { root, frame };
}
