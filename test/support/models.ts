import * as v from "valibot";
import { ModelSchema, type Model } from "../../content/schema/model";
import type { Pixels } from "../../systems/render/bake/bake";

/** Models by id, each read through the schema as a pack's would be. */
export function modelsOf(...written: object[]): Map<string, Model> {
  return new Map(written.map((model) => v.parse(ModelSchema, model)).map((model) => [model.id, model]));
}

/** The red, green, blue and alpha at `x` right of a picture's origin and `y` above it. */
export function pixelAt(pixels: Pixels, x: number, y: number, layer = pixels.image): number[] {
  const column = Math.floor((pixels.originX + x) * pixels.resolution);
  const row = Math.floor((pixels.originY - y) * pixels.resolution);
  if (column < 0 || column >= pixels.columns || row < 0 || row >= pixels.rows) return [0, 0, 0, 0];
  const at = (row * pixels.columns + column) * 4;
  return [...layer.subarray(at, at + 4)];
}

/** Whether two pictures have the same bytes. */
export function areSame(a: Pixels, b: Pixels): boolean {
  return Buffer.from(a.image.buffer).equals(Buffer.from(b.image.buffer));
}

/** One small part of every shape. */
export const EVERY_SHAPE = [
  { shape: "box", size: [20, 20, 20] },
  { shape: "roof", size: [20, 20, 20] },
  { shape: "pebble", size: [20, 20, 20] },
  { shape: "cylinder", size: [10, 20, 6] },
  { shape: "cone", size: [10, 20] },
  { shape: "ball", size: 10, square: 0.3, taper: 1.2 },
  { shape: "blob", size: 10 },
  { shape: "ring", size: [10, 4], arc: 200 },
  { shape: "peak", size: [14, 20] },
  { shape: "lathe", points: points("8,0 12,8 4,20"), smooth: true },
  { shape: "rod", points: points("0,0,0 8,10,0 0,20,4"), size: 4, round: true, smooth: true },
  { shape: "slab", height: 10, radius: 12, star: 0.6, bevel: 2, smooth: true },
  { shape: "sheet", points: points("0,0 20,0 20,20 10,6 0,20") },
  { shape: "oval", size: [10, 8], arc: [0, 180] },
  { shape: "line", points: points("0,0 10,10 20,0"), width: 5 },
];

/** `"1,2 3,4"` as `[[1, 2], [3, 4]]`. */
export function points(text: string): number[][] {
  return text.split(" ").map((point) => point.split(",").map(Number));
}
