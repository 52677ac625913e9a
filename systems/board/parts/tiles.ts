// The land is a row of pictures painted pixel for pixel to the screen, so that drawing one is a plain copy.
import { add, defineComponent, type EntityId, get, once, system } from "../../render";
import { destroy, setTexture, setVisible, spawnSprite, transformOf } from "../../render/entities";
import { linear, tween } from "../../render/motion";
import { adopt, own } from "../../render/textures";
import type { BoardScene } from "../board";
import { contentsOf } from "../terrain/contents";

const COLUMNS = 512;
const WORLD = { top: 0, bottom: 880 };
const BUDGET_BYTES = 26 * 1024 * 1024;
const AHEAD = 900;
const BEHIND = 300;
const FADE_MS = 800;
const MOST_AT_ONCE = 4;

/** `contents` is what it was painted with, as text to compare. */
const LandTile = defineComponent<{ width: number; contents: string; isStale: boolean }>();

const createLand = () => ({
  /** The screen's pixels to one of the world's, and the rows of them that a tile has. */
  grid: { density: 1, top: 0, rows: 0 },
  /** By their index from the west. */
  tiles: new Map<number, EntityId>(),
  painting: new Set<number>(),
  waiters: [] as { left: number; resolve(): void; reject(error: unknown): void }[],
  /** The tiles of an earlier grid, which show until the new ones are ready. */
  outdated: [] as EntityId[],
  cameraAt: NaN,
});

const landOf = (board: BoardScene) => once(board, createLand);
const indexAt = (board: BoardScene, x: number): number => Math.floor((x * landOf(board).grid.density) / COLUMNS);
const xOf = (board: BoardScene, index: number): number => (index * COLUMNS) / landOf(board).grid.density;
const contentsAt = (board: BoardScene, index: number) => contentsOf(board, xOf(board, index), xOf(board, index + 1));

function indicesIn(board: BoardScene, left: number, right = left + board.camera.width - 1): number[] {
  const first = indexAt(board, left);
  return Array.from({ length: indexAt(board, right) - first + 1 }, (_, step) => first + step);
}

function place(board: BoardScene, index: number, bitmap: ImageBitmap, contents: string): void {
  const { grid, tiles } = landOf(board);
  const tile = spawnSprite(board, board.layers.tiles, null, { x: xOf(board, index), y: grid.top });
  const isStale = contents !== JSON.stringify(contentsAt(board, index));
  setTexture(board, tile, own(board, tile, adopt(board, bitmap, grid.density)));
  add(board, tile, LandTile, { width: COLUMNS / grid.density, contents, isStale });
  const old = tiles.get(index);
  tiles.set(index, tile);
  if (!old) return;
  const [coming, going] = [transformOf(board, tile), transformOf(board, old)];
  function crossFade(progress: number): void {
    coming.alpha = progress;
    // The old tile's veil over the sky would otherwise vanish all at once.
    going.alpha = 1 - progress ** 8;
  }
  void tween(board, old, FADE_MS, crossFade, linear).then(() => destroy(board, old));
}

async function paintTile(board: BoardScene, index: number): Promise<void> {
  const land = landOf(board);
  const [{ grid, painting }, contents] = [land, contentsAt(board, index)];
  const { top, rows, density } = grid;
  painting.add(index);
  const bitmap = await board.paintTile({ x: xOf(board, index), y: top, columns: COLUMNS, rows, density, contents });
  painting.delete(index);
  if (grid === land.grid) place(board, index, bitmap, JSON.stringify(contents));
  else bitmap.close();
  board.wake();
  tend(board);
}

/** Has tiles painted nearest first, a little ahead of the camera, and drops those that are far away and over budget. */
function tend(board: BoardScene): void {
  const land = landOf(board);
  const { tiles, painting, grid } = land;
  const { left, camera } = board;
  const isDone = (index: number): boolean => tiles.has(index) && !get(board, tiles.get(index)!, LandTile).isStale;
  const isReady = (view: { left: number }): boolean => indicesIn(board, view.left).every(isDone);
  const distance = (index: number): number => Math.abs(xOf(board, index + 0.5) - left - camera.width / 2);
  const nearestFirst = (a: number, b: number): number => distance(a) - distance(b);
  function fail(error: unknown): void {
    painting.clear();
    for (const { reject } of land.waiters.splice(0)) reject(error);
  }

  for (const { resolve } of land.waiters.filter(isReady)) resolve();
  land.waiters = land.waiters.filter((waiter) => !isReady(waiter));
  if (isReady(board)) for (const tile of land.outdated.splice(0)) destroy(board, tile);

  const awaited = [...land.waiters, board].flatMap((view) => indicesIn(board, view.left).sort(nearestFirst));
  const near = indicesIn(board, Math.max(0, left - BEHIND), Math.min(board.layout.width, left + camera.width + AHEAD));
  const wanted = new Set([...awaited, ...near.sort(nearestFirst)]);
  for (const index of wanted) {
    // Tiles that are merely ahead wait their turn, so that the queue is short when the camera jumps.
    const hasRoom = painting.size < (awaited.includes(index) ? MOST_AT_ONCE : 1);
    if (hasRoom && !isDone(index) && !painting.has(index)) paintTile(board, index).catch(fail);
  }
  const spare = [...tiles].filter(([index]) => !wanted.has(index)).sort(([a], [b]) => nearestFirst(b, a));
  const excess = tiles.size - Math.floor(BUDGET_BYTES / (COLUMNS * grid.rows * 4));
  for (const [index, tile] of spare.slice(0, Math.max(0, excess))) {
    tiles.delete(index);
    destroy(board, tile);
  }
}

function regrid(board: BoardScene): void {
  const land = landOf(board);
  const { y, height, zoom } = board.camera;
  const density = zoom * board.resolution();
  const pageTop = Math.round(y * density);
  const top = Math.max(WORLD.top * density, pageTop);
  const rows = Math.max(1, Math.ceil(Math.min(WORLD.bottom, pageTop / density + height) * density) - top + 1);
  land.cameraAt = NaN;
  if (density === land.grid.density && top / density === land.grid.top && rows === land.grid.rows) return;
  // A window that is being dragged changes size many times: the oldest whole set is the one worth keeping.
  if (land.outdated.length > 0) for (const tile of land.tiles.values()) destroy(board, tile);
  else land.outdated = [...land.tiles.values()];
  land.tiles.clear();
  land.grid = { density, top: top / density, rows };
}

/** Paints again, and cross-fades, each tile whose contents have changed. */
export function refreshLand(board: BoardScene): void {
  for (const [index, entity] of landOf(board).tiles) {
    const tile = get(board, entity, LandTile);
    tile.isStale = tile.contents !== JSON.stringify(contentsAt(board, index));
  }
  tend(board);
}

/** Settles once the view with some left edge is painted and up to date. It rejects if the painter fails. */
export function whenPainted(board: BoardScene, left: number): Promise<void> {
  return new Promise((resolve, reject) => {
    landOf(board).waiters.push({ left, resolve, reject });
    tend(board);
  });
}

/** Whether every tile between two places has a picture. */
export function hasLand(board: BoardScene, left: number, right: number): boolean {
  const { tiles } = landOf(board);
  for (let at = indexAt(board, left); at <= indexAt(board, right - 1); at++) if (!tiles.has(at)) return false;
  return true;
}

/** Starts again for a new size of the page, and asks for more tiles whenever the camera crosses into another. */
export function landSystem(board: BoardScene): void {
  const land = landOf(board);
  if (board.isResized) regrid(board);
  const at = indexAt(board, board.left) + indexAt(board, board.left + board.camera.width - 1);
  if (at !== land.cameraAt) tend(board);
  land.cameraAt = at;
}

/** Hides the tiles that are out of view. */
export const tileSystem = system(LandTile, (board: BoardScene, tile, { width }) => {
  const { x } = transformOf(board, tile);
  setVisible(board, tile, x < board.camera.x + board.camera.width && x + width > board.camera.x);
});
