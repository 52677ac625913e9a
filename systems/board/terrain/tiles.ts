import { Container, Sprite } from "pixi.js";
import { textureOf } from "../../render/stage/pictures";
import type { Camera } from "../camera";
import type { Timeline } from "../timeline";
import { contentsOf, type MapState } from "./contents";
import type { Painter } from "./painter";

/** The land, as a row of pictures painted pixel for pixel to the screen, so that drawing one is a plain copy. */
export interface Tiles {
  root: Container;
  /** Starts again at a new number of screen pixels to one of the world's. The old tiles show until the new are ready. */
  setDensity(density: number): void;
  /** Paints again, and cross-fades, each tile whose contents has changed. */
  refresh(): void;
  /** Settles once the view with this left edge is painted and up to date. It rejects if the painter fails. */
  prepare(left: number): Promise<void>;
  /** Whether every tile between two places has a picture. */
  covers(left: number, right: number): boolean;
  frame(): void;
  destroy(): void;
}

interface Held {
  sprite: Sprite;
  contents: string;
  isStale: boolean;
}

const COLUMNS = 512;
const WORLD = { top: 0, bottom: 880 };
const BUDGET_BYTES = 26 * 1024 * 1024;
const AHEAD = 900;
const BEHIND = 300;
const FADE_MS = 800;
const MOST_AT_ONCE = 4;

function discard(sprite: Sprite): void {
  const { texture } = sprite;
  const bitmap = texture.source.resource as ImageBitmap;
  sprite.destroy();
  texture.destroy(true);
  bitmap.close();
}

/** Tiles that are painted nearest first, a little ahead of the camera, and dropped when far away and over budget. */
export function createTiles(
  map: MapState,
  camera: Camera,
  timeline: Timeline,
  paint: Painter,
  wake: () => void,
): Tiles {
  const root = new Container();
  const held = new Map<number, Held>();
  const painting = new Set<number>();
  let waiters: { left: number; resolve(): void; reject(error: unknown): void }[] = [];
  let outdated: Sprite[] = [];
  let grid = { density: 1, top: 0, rows: 0 };
  let cameraAt = NaN;

  const indexAt = (x: number): number => Math.floor((x * grid.density) / COLUMNS);
  const xOf = (index: number): number => (index * COLUMNS) / grid.density;
  const span = (left: number, right: number): number[] =>
    Array.from({ length: indexAt(right) - indexAt(left) + 1 }, (_, step) => indexAt(left) + step);
  const inView = (left: number): number[] => span(left, left + camera.width - 1);
  const isDone = (index: number): boolean => held.get(index)?.isStale === false;
  const dress = (index: number): ReturnType<typeof contentsOf> => contentsOf(map, xOf(index), xOf(index + 1));
  const distance = (index: number): number => Math.abs(xOf(index + 0.5) - camera.left - camera.width / 2);

  function hang(index: number, bitmap: ImageBitmap, contents: string): void {
    const sprite = root.addChild(new Sprite(textureOf(bitmap, { originX: 0, originY: 0, resolution: grid.density })));
    sprite.position.set(xOf(index), grid.top);
    const old = held.get(index)?.sprite;
    held.set(index, { sprite, contents, isStale: contents !== JSON.stringify(dress(index)) });
    if (!old) return;
    sprite.alpha = 0;
    void timeline.play(FADE_MS, (progress) => {
      if (!sprite.destroyed) sprite.alpha = progress;
      // The old tile's veil over the sky would otherwise vanish all at once.
      old.alpha = 1 - progress ** 8;
      if (progress === 1) discard(old);
    });
  }

  async function order(index: number): Promise<void> {
    const [ordered, contents] = [grid, dress(index)];
    painting.add(index);
    const bitmap = await paint({
      x: xOf(index),
      y: grid.top,
      columns: COLUMNS,
      rows: grid.rows,
      density: grid.density,
      contents,
    });
    painting.delete(index);
    if (ordered === grid && !root.destroyed) hang(index, bitmap, JSON.stringify(contents));
    else bitmap.close();
    wake();
    tend();
  }

  function fail(error: unknown): void {
    painting.clear();
    for (const { reject } of waiters.splice(0)) reject(error);
  }

  function tend(): void {
    if (root.destroyed) return;
    for (const waiter of waiters) if (inView(waiter.left).every(isDone)) waiter.resolve();
    waiters = waiters.filter(({ left }) => !inView(left).every(isDone));
    if (inView(camera.left).every(isDone)) for (const sprite of outdated.splice(0)) discard(sprite);

    const [west, east] = [
      Math.max(0, camera.left - BEHIND),
      Math.min(map.layout.width, camera.left + camera.width + AHEAD),
    ];
    const nearestFirst = (a: number, b: number): number => distance(a) - distance(b);
    const awaited = [...waiters, camera].flatMap(({ left }) => inView(left).sort(nearestFirst));
    const wanted = new Set([...awaited, ...span(west, east).sort(nearestFirst)]);
    for (const index of wanted) {
      // Tiles that are merely ahead wait their turn, so that the queue is short when the camera jumps.
      if (painting.size < (awaited.includes(index) ? MOST_AT_ONCE : 1) && !isDone(index) && !painting.has(index))
        order(index).catch(fail);
    }
    const spare = [...held].filter(([index]) => !wanted.has(index)).sort(([a], [b]) => distance(b) - distance(a));
    const excess = held.size - Math.floor(BUDGET_BYTES / (COLUMNS * grid.rows * 4));
    for (const [index, { sprite }] of spare.slice(0, Math.max(0, excess))) {
      held.delete(index);
      discard(sprite);
    }
  }

  function cull(sprite: Container): void {
    sprite.visible = sprite.x < camera.left + camera.width && sprite.x + sprite.width > camera.left;
  }

  return {
    root,
    setDensity(density) {
      const top = Math.round(Math.max(WORLD.top, camera.top) * density);
      const rows = Math.max(1, Math.ceil(Math.min(WORLD.bottom, camera.top + camera.height) * density) - top + 1);
      if (density !== grid.density || top / density !== grid.top || rows !== grid.rows) {
        const sprites = [...held.values()].map(({ sprite }) => sprite);
        // A window that is being dragged changes size many times: the oldest whole set is the one worth keeping.
        if (outdated.length > 0) sprites.forEach(discard);
        else outdated = sprites;
        held.clear();
        grid = { density, top: top / density, rows };
      }
      cameraAt = NaN;
    },
    refresh() {
      for (const [index, tile] of held) tile.isStale = tile.contents !== JSON.stringify(dress(index));
      tend();
    },
    prepare: (left) =>
      new Promise((resolve, reject) => {
        waiters.push({ left, resolve, reject });
        tend();
      }),
    covers(left, right) {
      for (let index = indexAt(left); index <= indexAt(right - 1); index++) if (!held.has(index)) return false;
      return true;
    },
    frame() {
      const at = indexAt(camera.left) + indexAt(camera.left + camera.width - 1);
      if (at !== cameraAt) tend();
      cameraAt = at;
      root.children.forEach(cull);
    },
    destroy() {
      for (const { resolve } of waiters.splice(0)) resolve();
      for (const sprite of [...root.children]) discard(sprite as Sprite);
      root.destroy();
    },
  };
}
