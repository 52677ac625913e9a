import type { EntityId } from "bitecs";
import { add, find } from "../../components/view/component";
import type { Point, Size } from "../../components/geometry";
import { type Texture, TextureOwner } from "../../components/view/sprite";
import { SHADOW_OPACITY, type Shot } from "./bake/baker";
import { once, type Scene } from "./scene";
import { sharpened } from "./sharpened";

export type { Shot, Texture };

/** What a flat painting is made with. */
export type Pen = OffscreenCanvasRenderingContext2D;

/** The size of a painting. Its origin is the top left corner, and its resolution the scene's, unless it gives others. */
export type Sheet = Size & Partial<Pick<Texture, "originX" | "originY" | "resolution">>;

/** One scene's textures. All are bitmaps in memory, which is what brings them back after a lost WebGL context. */
interface TextureCache {
  shots: Map<string, Texture>;
  /** The textures whose bitmaps are the scene's to close. Any other shares its bitmap with the baker. */
  owned: Set<Texture>;
  /** For each texture that is not there yet, the work that fills it. */
  coming: Map<Texture, Promise<unknown>>;
  working: Set<Promise<unknown>>;
  /** Whether the render system has yet to let go of a texture that has been freed. */
  hasFreed: boolean;
  isClosed: boolean;
}

function createCache(): TextureCache {
  return {
    shots: new Map(),
    owned: new Set(),
    coming: new Map(),
    working: new Set(),
    hasFreed: false,
    isClosed: false,
  };
}

/** A scene's texture cache. */
export const cacheOf = (scene: Scene): TextureCache => once(scene, createCache);

const blank = (): Texture => ({ bitmap: null, width: 0, height: 0, originX: 0, originY: 0, resolution: 1 });

function fill(texture: Texture, bitmap: ImageBitmap, { originX = 0, originY = 0, resolution = 1 }: Partial<Sheet>) {
  const [width, height] = [bitmap.width / resolution, bitmap.height / resolution];
  return Object.assign(texture, { bitmap, width, height, originX, originY, resolution });
}

function keep(scene: Scene, texture: Texture): Texture {
  const { owned, isClosed } = cacheOf(scene);
  owned.add(texture);
  if (isClosed) free(scene, texture);
  return texture;
}

function paintInto(scene: Scene, texture: Texture, sheet: Sheet, draw: (pen: Pen) => void): Texture {
  const { width, height, originX = 0, originY = 0, resolution = scene.sharpness * scene.resolution() } = sheet;
  const pixels = (length: number): number => Math.max(1, Math.ceil(length * resolution));
  const canvas = new OffscreenCanvas(pixels(width), pixels(height));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return texture;
  pen.scale(resolution, resolution);
  pen.translate(originX, originY);
  draw(pen);
  return keep(scene, fill(texture, canvas.transferToImageBitmap(), { originX, originY, resolution }));
}

/** Paints a texture, with a pen that measures from the sheet's origin. */
export function paintSheet(scene: Scene, sheet: Sheet, draw: (pen: Pen) => void): Texture {
  return paintInto(scene, blank(), sheet, draw);
}

/** Paints a texture from its top left corner, with round strokes. `anchor`, from 0 to 1, is its origin. */
export function paint(scene: Scene, width: number, height: number, draw: (pen: Pen) => void, anchor?: Point): Texture {
  const [originX, originY] = [width * (anchor?.x ?? 0), height * (anchor?.y ?? 0)];
  return paintSheet(scene, { width, height, originX, originY }, (pen) => {
    pen.translate(-originX, -originY);
    pen.lineCap = pen.lineJoin = "round";
    draw(pen);
  });
}

/** Paints a texture with the size and origin of another, as soon as that is there. The pen measures from the origin. */
export function paintLike(scene: Scene, original: Texture, draw: (pen: Pen) => void): Texture {
  const texture = blank();
  const copy = (): unknown => original.bitmap && paintInto(scene, texture, original, draw);
  const coming = cacheOf(scene).coming.get(original);
  if (coming) expectWork(scene, coming.then(copy));
  else copy();
  return texture;
}

/** Draws a texture into a painting, with its origin at a place. */
export function stamp(pen: Pen, { bitmap, originX, originY, width, height }: Texture, x = 0, y = 0): void {
  if (bitmap) pen.drawImage(bitmap, x - originX, y - originY, width, height);
}

/** Takes over a bitmap that was painted elsewhere. Its origin is its top left corner. */
export function adopt(scene: Scene, bitmap: ImageBitmap, resolution: number): Texture {
  return keep(scene, fill(blank(), bitmap, { resolution }));
}

async function bakeInto(scene: Scene, texture: Texture, shot: Shot): Promise<void> {
  const baked = await sharpened(scene.baker, scene.models, scene.sharpness).bake(shot, { urgent: true });
  const { image, shadow } = baked;
  if (cacheOf(scene).isClosed) return;
  if (!shadow) return void fill(texture, image, baked);
  paintInto(scene, texture, baked, (pen) => {
    pen.resetTransform();
    pen.globalAlpha = SHADOW_OPACITY;
    pen.drawImage(shadow, 0, 0);
    pen.globalAlpha = 1;
    pen.drawImage(image, 0, 0);
  });
}

/** A model's texture, with its origin at the foot, and its shadow if the shot asks. It is blank until it has been baked. */
export function bake(scene: Scene, shot: Shot): Texture {
  const { shots, coming } = cacheOf(scene);
  const key = JSON.stringify(shot);
  const known = shots.get(key);
  if (known) return known;
  const texture = blank();
  const work = bakeInto(scene, texture, shot).finally(() => coming.delete(texture));
  shots.set(key, texture);
  coming.set(texture, work);
  expectWork(scene, work);
  return texture;
}

/** A model's textures, by pose. */
export function bakePoses<Pose extends string>(
  scene: Scene,
  shot: Shot,
  poses: readonly Pose[],
): Record<Pose, Texture> {
  return Object.fromEntries(poses.map((pose) => [pose, bake(scene, { ...shot, pose })])) as Record<Pose, Texture>;
}

/** Counts some work in {@link whenBaked}, and draws again once it is over. */
export function expectWork(scene: Scene, work: Promise<unknown>): void {
  const { working } = cacheOf(scene);
  working.add(work);
  // Work that has failed stays, for `whenBaked` to report.
  work.then(() => (working.delete(work), scene.wake()), scene.wake);
}

/** Settles once every picture asked for so far is there. If one cannot be made, it rejects once the others are. */
export async function whenBaked(scene: Scene): Promise<void> {
  const { working } = cacheOf(scene);
  const asked = [...working];
  await Promise.allSettled(asked);
  for (const work of asked) working.delete(work);
  await Promise.all(asked);
}

/** Has a painting freed when an entity is destroyed, and not only when the scene closes. */
export function own(scene: Scene, entity: EntityId, texture: Texture): Texture {
  add(scene, entity, TextureOwner, { textures: [...(find(scene, entity, TextureOwner)?.textures ?? []), texture] });
  return texture;
}

/** Frees a painting now. Any sprite that still has it shows nothing. */
export function free(scene: Scene, texture: Texture): void {
  const cache = cacheOf(scene);
  if (!cache.owned.delete(texture)) return;
  texture.bitmap?.close();
  texture.bitmap = null;
  cache.hasFreed = true;
}

/** Frees all of a scene's textures, and any that come later. */
export function freeAll(scene: Scene): void {
  const cache = cacheOf(scene);
  cache.isClosed = true;
  for (const texture of cache.owned) free(scene, texture);
  for (const texture of cache.shots.values()) texture.bitmap = null;
}
