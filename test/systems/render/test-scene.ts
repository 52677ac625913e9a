// Pixi reads `navigator` as it loads, and Node 20 has none. Only an import that is not bundled can run before it.
import "data:application/javascript,globalThis.navigator||={userAgent:''}";
import { createScene, type Scene, type SceneHost } from "../../../systems/render";
import type { Shot } from "../../../systems/render/textures";
import type { Baked } from "../../../systems/render/bake/baker";

export { runFrame } from "../../../systems/render/frame";

/** Stands in for a browser's bitmap. Like one, it has no size once it is closed. */
export function bitmapOf(width: number, height: number): ImageBitmap {
  const bitmap = { width, height, close: () => void (bitmap.width = bitmap.height = 0) };
  return bitmap;
}

class BlankCanvas {
  constructor(
    private width: number,
    private height: number,
  ) {}
  getContext = () => new Proxy({}, { get: () => () => {} });
  transferToImageBitmap = () => bitmapOf(this.width, this.height);
}
Object.assign(globalThis, { OffscreenCanvas: BlankCanvas });

/** Bakes every model but `unknown` as a square of 10 pixels at a scale of 1, with its foot in the middle of its base. */
export async function bakeSquare({ model, scale = 1, shadow }: Shot): Promise<Baked> {
  if (model === "unknown") throw new Error("No such model.");
  const side = 10 * scale;
  const [image, shade] = [bitmapOf(side, side), shadow ? bitmapOf(side, side) : null];
  return { image, shadow: shade, width: side, height: side, originX: side / 2, originY: side, resolution: 1 };
}

/** An empty scene with no page. */
export function testScene(host: Partial<SceneHost> = {}): Scene {
  const usual = { baker: { bake: bakeSquare }, models: new Map(), sharpness: 1, resolution: () => 1 };
  return createScene({ seed: "test", ...usual, isStill: () => false, ...host });
}
