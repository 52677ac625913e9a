import { add, defineComponent, type EntityId, get, system } from "../../render";
import { fade, move, spawnSprite, transformOf } from "../../render/entities";
import { follow, wave } from "../../render/motion";
import { paintSheet, type Pen } from "../../render/textures";
import type { BoardScene } from "../board";
import { oval, stroke } from "../terrain/pen";
import { Token } from "./token";
import { Walker } from "./walker";

const RING = { width: 152, height: 100, originX: 76, originY: 50 };
const POINTER = { width: 40, height: 32, originX: 20, originY: 23 };

const TurnMarker = defineComponent<{ pointer: EntityId }>();

function paintRing(pen: Pen): void {
  const ring = new Path2D();
  ring.ellipse(0, 0, 68, 42, 0, 0, Math.PI * 2);
  oval(pen, 0, 0, 68, 42, "#FFF0A0");
  stroke(pen, ring, "#FFFFFF", 12);
  stroke(pen, ring, "#FFB01F", 6);
}

function paintPointer(pen: Pen): void {
  const tip = new Path2D("M-11-14H11L0 0z");
  stroke(pen, tip, "#FFFFFF", 14);
  stroke(pen, tip, "#1F2450", 9);
  stroke(pen, tip, "#FFC933", 4);
  pen.fillStyle = "#FFC933";
  pen.fill(tip);
}

/** Makes the ring below the token whose turn it is, and the pointer above it. */
export function spawnTurnMarker(board: BoardScene): void {
  const pointer = spawnSprite(board, board.layers.plates, paintSheet(board, POINTER, paintPointer));
  add(board, spawnSprite(board, board.layers.ground, paintSheet(board, RING, paintRing)), TurnMarker, { pointer });
}

/** Keeps the marker with the active token. The ring fades during a hop. */
export const turnMarkerSystem = system(TurnMarker, (board: BoardScene, ring, { pointer }) => {
  const token = board.tokens[board.displayed.seat];
  const { x, y, lift } = get(board, token, Walker);
  const { poses, size } = get(board, token, Token);
  const body = transformOf(board, token);
  move(board, pointer, body.x, body.y - poses.plain.originY * size - 14 + wave(board, 1100) * 4);
  move(board, ring, x, y + 2);
  fade(board, ring, follow(board, transformOf(board, ring).alpha, lift > 0 ? 0 : 1, 35));
});
