import { add, defineComponent, type EntityId, find, system } from "../../render";
import { fade, move, scale, setTexture, spawnSprite, transformOf } from "../../render/entities";
import { follow } from "../../render/motion";
import { bake, own, paintSheet, type Pen, type Sheet, type Texture } from "../../render/textures";
import { type BoardScene, liveliness } from "../board";
import { isOccupied } from "../displayed";
import { lookOf, paintFace, paintPlate } from "../space-look";
import { progressOf, SpaceReaction } from "./reactions";

const FACE = { width: 56, height: 50, originX: 28, originY: 42 };
const PLATE = { width: 104, height: 42, originX: 54, originY: 21 };
const PLATE_DROP = 27;
const READABLE_ZOOM = 0.89;
const DIP_PX = 4;

/** A space's sprites, the spot that they were painted for, and its number plate without and with that spot's icon. */
interface Space {
  space: number;
  spot?: string;
  face: EntityId;
  plate: EntityId;
  bare: Texture | null;
  badged: Texture | null;
}

const Space = defineComponent<Space>();

function paintSpot(board: BoardScene, body: EntityId, row: Space): void {
  const painted = (sheet: Sheet, draw: (pen: Pen) => void) => own(board, body, paintSheet(board, sheet, draw));
  const look = lookOf(board, row.space);
  row.spot = board.displayed.spots.get(row.space);
  row.bare ??= painted(PLATE, (pen) => paintPlate(pen, row.space));
  row.badged = painted(PLATE, (pen) => paintPlate(pen, row.space, look));
  setTexture(board, body, bake(board, look.shot));
  setTexture(
    board,
    row.face,
    painted(FACE, (pen) => paintFace(pen, look)),
  );
}

/** Makes a space, with its icon and its number. */
export function spawnSpace(board: BoardScene, { space }: { x: number; space: number }): EntityId[] {
  const { spaces, plates } = board.layers;
  const [body, face, plate] = [spaces, spaces, plates].map((layer) => spawnSprite(board, layer, null));
  const row = { space, face, plate, bare: null, badged: null };
  paintSpot(board, add(board, body, Space, row), row);
  return [body, face, plate];
}

/** Dips a space under a hop, and springs it when it changes. The icon that a token covers moves to the number. */
export const spaceSystem = system(Space, (board: BoardScene, body, row) => {
  const { space, face, plate } = row;
  const { x, y } = board.layout.trail.spaces[space - 1];
  if (row.spot !== board.displayed.spots.get(space)) paintSpot(board, body, row);
  const reaction = find(board, board.spaces[space - 1], SpaceReaction);
  const isChanging = reaction?.kind === "change";
  const swell = Math.sin(progressOf(board, reaction, isChanging ? 520 : 200) * Math.PI) * liveliness(board);
  const top = y + (isChanging ? -26 : DIP_PX) * swell;
  const size = isChanging ? 1 + 0.25 * swell : 1;
  const isTaken = isOccupied(board.displayed, space);
  move(board, body, x, top);
  scale(board, body, size);
  move(board, face, x, top);
  scale(board, face, size);
  fade(board, face, follow(board, transformOf(board, face).alpha, isTaken ? 0 : 1, 45));
  // Numbers stay readable however far the camera stands back.
  const plateSize = Math.max(1, READABLE_ZOOM / board.camera.zoom);
  setTexture(board, plate, isTaken ? row.badged : row.bare);
  move(board, plate, x, y + PLATE_DROP + (plateSize - 1) * 14);
  scale(board, plate, plateSize);
});
