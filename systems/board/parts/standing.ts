// What the models that stand beside the trail share.
import type { EntityId } from "../../render";
import { setTexture, spawnSprite } from "../../render/entities";
import { own, paintSheet, type Texture } from "../../render/textures";
import type { BoardScene } from "../board";
import type { Box } from "../layout/geometry";
import { fitOf } from "../layout/plots";
import { oval } from "../terrain/pen";

/** A plot's room, and the scale at which a picture was last found to fit it. */
export interface Fitting {
  room: Box;
  fitted: ImageBitmap | null;
  fit: number;
}

/** How much a texture must be scaled down to fit its plot. It is worked out again only when the picture changes. */
export function fitTo(fitting: Fitting, { bitmap, width, height, originX, originY }: Texture): number {
  if (bitmap === fitting.fitted) return fitting.fit;
  fitting.fitted = bitmap;
  const outline = { left: -originX, right: width - originX, top: -originY, bottom: height - originY };
  return (fitting.fit = fitOf(outline, fitting.room));
}

/** Makes an oval shadow on the ground. */
export function spawnShadow(board: BoardScene, radius: number, x = 0, y = 0): EntityId {
  const shadow = spawnSprite(board, board.layers.landmarks, null, { x, y });
  const sheet = { width: radius * 2, height: radius, originX: radius, originY: radius / 2 };
  const texture = paintSheet(board, sheet, (pen) => oval(pen, 0, 0, radius, radius * 0.36, "#23306B42"));
  setTexture(board, shadow, own(board, shadow, texture));
  return shadow;
}
