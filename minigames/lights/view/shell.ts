import { pick } from "../../../components/random";
import type { Scene } from "../../../systems/render";
import { spawnSprite } from "../../../systems/render/entities";
import { paint, type Pen } from "../../../systems/render/textures";
import { block, tile } from "../../shared/painting";
import { COLUMNS, LADDERS_X, ROOM } from "../rules/house";

/** The outside of the house, from the inner corner of its top left room. */
export const HOUSE = { width: COLUMNS * ROOM.width, height: ROOM.storey + ROOM.height, ridge: -78 };

const WALL = 14;
const EAVE = 40;
const HIP = 110;
const ROUNDING = 4;
const DOOR_HEIGHT = 112;

const ROOFS = [
  ["#E8503F", "#F2604C", "#D9453F"],
  ["#14A8B0", "#22B8BC", "#1496A6"],
  ["#3D7BE0", "#4C8CEE", "#366CD2"],
];

function paintRoof(pen: Pen, tiles: readonly string[]): void {
  const width = HOUSE.width + EAVE * 2;
  const [rows, columns] = [3, 14];
  const corner = (column: number, row: number) => {
    const inset = HIP * (1 - row / rows);
    return [inset + ((width - inset * 2) * column) / columns, 30 + (row * -HOUSE.ridge * 0.86) / rows] as const;
  };
  tile(pen, columns, rows, corner, (column, row) => tiles[(column * 2 + row + (column >> 2)) % tiles.length]);
  block(pen, "#FFF8E7", 0, 94, width, 14, ROUNDING);
  block(pen, "#FFF8E7", HIP - 6, 25, width - HIP * 2 + 12, 8, ROUNDING);
  block(pen, "#E3CFA3", 548, 6, 40, 52, ROUNDING);
  block(pen, "#FFF8E7", 548, 6, 27, 52, ROUNDING);
  block(pen, tiles[0], 542, 0, 52, 11, ROUNDING);
}

function paintWalls(pen: Pen): void {
  const { width, height } = HOUSE;
  pen.translate(WALL + 10, 0);
  for (const top of [0, ROOM.storey]) {
    for (let column = 1; column < COLUMNS; column++) {
      block(pen, "#B9774A", column * ROOM.width - 3, top, 6, ROOM.height, ROUNDING);
      block(pen, "#FFF8E7", column * ROOM.width - 6, top - 4, 12, ROOM.height - DOOR_HEIGHT, ROUNDING);
    }
  }
  for (const x of [-WALL, width]) block(pen, "#FFF8E7", x, -4, WALL, height + 8, ROUNDING);
  block(pen, "#E3CFA3", -WALL, ROOM.height + 2, width + WALL * 2, ROOM.storey - ROOM.height - 1, ROUNDING);
  block(pen, "#FFF8E7", -WALL - 4, ROOM.height, width + WALL * 2 + 8, 9, ROUNDING);
  block(pen, "#8E86C8", -WALL - 10, height + 4, width + WALL * 2 + 20, 20, ROUNDING);
  block(pen, "#FFF8E7", -WALL - 10, height, width + WALL * 2 + 20, 10, ROUNDING);
}

function paintLadder(pen: Pen): void {
  for (let y = 14; y < ROOM.storey + 20; y += 21) block(pen, "#E8A763", 2, y, 30, 5, ROUNDING);
  for (const x of [0, 29]) block(pen, "#B9774A", x, 0, 5, ROOM.storey + 26, ROUNDING);
}

/** The ladders, which stand in the rooms. */
export function spawnLadders(scene: Scene): void {
  const ladder = paint(scene, 34, ROOM.storey + 26, paintLadder, { x: 0.5, y: 1 });
  for (const x of LADDERS_X) spawnSprite(scene, scene.root, ladder, { x, y: HOUSE.height - 10 });
}

/** The cut edges of the walls and floors, under a tiled roof. */
export function spawnShell(scene: Scene): void {
  const tiles = pick(scene.random, ROOFS);
  const walls = paint(scene, HOUSE.width + WALL * 2 + 20, HOUSE.height + 24, paintWalls);
  const roof = paint(scene, HOUSE.width + EAVE * 2, 108, (pen) => paintRoof(pen, tiles));
  spawnSprite(scene, scene.root, walls, { x: -WALL - 10 });
  spawnSprite(scene, scene.root, roof, { x: -EAVE, y: -108 });
}
