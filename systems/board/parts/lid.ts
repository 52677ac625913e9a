import { add, defineComponent, type EntityId, once, system } from "../../render";
import { fade, move, scale, spawnSprite } from "../../render/entities";
import { paintSheet, type Pen } from "../../render/textures";
import type { BoardScene } from "../board";
import { mix } from "../layout/geometry";
import { oval, ramp, stroke } from "../terrain/pen";

/** Where an inversion's lid rests. */
export const LID_HEIGHT = 166;

const LID = { width: 1240, height: 124, originX: 620, originY: 104, resolution: 1 };

const Lid = defineComponent();

function paintLid(pen: Pen): void {
  const dome = new Path2D("M-600 0C-520-58-260-74 0-74S520-58 600 0Q0 26-600 0z");
  pen.fillStyle = ramp(pen, -74, 14, ["#FFB04FA8", "#FFD9A050", "#FF8A4C88"]);
  pen.fill(dome);
  stroke(pen, dome, "#FFFFFFD0", 4);
  stroke(pen, new Path2D("M-470-24C-400-46-300-55-190-59M-160-60h30"), "#FFFFFFC0", 7);
  const rim = new Path2D("M-606 0Q0 26 606 0");
  stroke(pen, rim, "#FFFFFF", 14);
  stroke(pen, rim, "#FF8A3C", 8);
  stroke(pen, new Path2D("M0-74v-12"), "#D9532B", 22);
  oval(pen, 0, -90, 38, 13, "#FFFFFF");
  oval(pen, 0, -90, 34, 10, "#FF6450");
}

const lidTexture = (board: BoardScene) => paintSheet(board, LID, paintLid);

/** Makes the lid of an inversion. */
export function spawnLid(board: BoardScene, parent: EntityId): EntityId {
  return add(board, spawnSprite(board, parent, once(board, lidTexture)), Lid, {});
}

/** Lowers the lid across the view, and lifts it again. */
export const lidSystem = system(Lid, (board: BoardScene, lid) => {
  const { camera, air } = board;
  move(board, lid, camera.width / 2, mix(-40, LID_HEIGHT, air.lid));
  scale(board, lid, Math.min(1.4, camera.width / LID.width), 1);
  fade(board, lid, air.lid * 2);
});
