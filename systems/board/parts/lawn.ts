import { add, defineComponent, system } from "../../render";
import { setVisible, spawnSprite, stretch } from "../../render/entities";
import { paintSheet } from "../../render/textures";
import type { BoardScene } from "../board";
import { HORIZON } from "../layout/land";
import { ramp } from "../terrain/pen";
import { hasLand } from "./tiles";

const LAWN = { width: 4, height: 560, resolution: 1 };

const Lawn = defineComponent();

/** Makes the plain grass that stands in for any tile that has not been painted yet. */
export function spawnLawn(board: BoardScene): void {
  const texture = paintSheet(board, LAWN, (pen) => {
    pen.fillStyle = ramp(pen, 0, 445, ["#54C46A", "#86D957"]);
    pen.fillRect(0, 0, 4, 445);
    pen.fillStyle = ramp(pen, 445, 560, ["#EBA56A", "#94608A"]);
    pen.fillRect(0, 445, 4, 115);
  });
  add(board, spawnSprite(board, board.layers.lawn, texture, { y: HORIZON }), Lawn, {});
}

/** Shows the grass only while a tile is missing. */
export const lawnSystem = system(Lawn, (board: BoardScene, lawn) => {
  const { x, width } = board.camera;
  setVisible(board, lawn, !hasLand(board, x, x + width));
  stretch(board, lawn, width, LAWN.height);
});
