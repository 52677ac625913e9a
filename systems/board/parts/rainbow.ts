import { add, defineComponent, type EntityId, once, system } from "../../render";
import { move, scale, setVisible, spawnGroup, spawnSprite, transformOf } from "../../render/entities";
import { follow, wave } from "../../render/motion";
import { paintSheet, type Pen } from "../../render/textures";
import type { BoardScene } from "../board";
import { mix } from "../layout/geometry";
import { roadAt } from "../layout/trail";

const RAINBOW = ["#FF5252", "#FF9F2E", "#FFE23D", "#4CD964", "#35B6FF", "#9B6BFF"];
const RIBBON = { slices: 26, step: 6, height: 46 };

/** `length` runs from 0 to 1. */
interface Rainbow {
  seat: number;
  slices: EntityId[];
  length: number;
}

const Rainbow = defineComponent<Rainbow>();

function paintSlice(pen: Pen): void {
  const { height, step } = RIBBON;
  pen.fillStyle = "#FFFFFF";
  pen.fillRect(0, -height / 2, step + 2, height);
  RAINBOW.forEach((colour, band) => {
    const top = 3 + (band * (height - 6)) / RAINBOW.length;
    pen.fillStyle = colour;
    pen.fillRect(0, top - height / 2, step + 2, height - 3 - top);
  });
}

const sliceTexture = (board: BoardScene) =>
  paintSheet(board, { width: RIBBON.step + 1.5, height: RIBBON.height, originY: RIBBON.height / 2 }, paintSlice);

/** Makes a seat's rainbow for Juice Mode. It has no slices until it is first wanted. */
export function spawnRainbow(board: BoardScene, seat: number): void {
  add(board, spawnGroup(board, board.layers.ground), Rainbow, { seat, slices: [], length: 0 });
}

/** The ribbon's y at some number of slices behind its token. */
function heightAt(board: BoardScene, { seat, length }: Rainbow, back: number): number {
  const body = transformOf(board, board.tokens[seat]);
  const share = back / RIBBON.slices;
  const road = roadAt(board.layout.trail.spaces, body.x - back * RIBBON.step * length) - 74;
  return mix(body.y - 36, road, Math.min(1, share * 1.4)) + wave(board, 900, -share * 1.2) * 7 * share;
}

/** Streams a rainbow back along the road from each shielded token. */
export const rainbowSystem = system(Rainbow, (board: BoardScene, entity, rainbow) => {
  const { seat, slices } = rainbow;
  const length = (rainbow.length = follow(board, rainbow.length, board.displayed.players[seat].shield ? 1 : 0, 104));
  setVisible(board, entity, length > 0);
  if (length === 0) return;
  for (let index = 0; index < RIBBON.slices; index++) {
    const slice = (slices[index] ??= spawnSprite(board, entity, once(board, sliceTexture)));
    const y = heightAt(board, rainbow, index + 1);
    const slope = Math.atan2(heightAt(board, rainbow, index) - y, RIBBON.step * length);
    move(board, slice, transformOf(board, board.tokens[seat]).x - (index + 1) * RIBBON.step * length, y);
    scale(board, slice, length / Math.cos(slope), length * (1 - index / RIBBON.slices) ** 0.55);
    transformOf(board, slice).skewY = slope;
  }
});
