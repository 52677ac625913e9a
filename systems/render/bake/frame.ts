import type { Placement } from "./baker";
import { SUN } from "./light";
import { DEGREE, type Matrix } from "./space";

/** The most that one bake may take. A larger picture keeps its size and is baked at a lower resolution. */
export const BAKE_LIMITS = { sidePixels: 2048, pixels: 1_500_000, filledPixels: 60_000_000, outline: 12 } as const;

/** A rectangle on the screen, in CSS pixels from the model's foot. */
export interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A picture's placement and its size in whole pixels. */
export interface Frame extends Placement {
  columns: number;
  rows: number;
}

/** From the world to the screen: x right, y down, z towards the camera. */
export function camera(pitch: number): Matrix {
  const [cos, sin] = [Math.cos(pitch * DEGREE), Math.sin(pitch * DEGREE)];
  return [1, 0, 0, 0, 0, -cos, sin, 0, 0, sin, cos, 0];
}

/** Shadows are drawn a little short, so that they stay near what casts them. */
const SHADOW_LENGTH = 0.8;

/** Where the shadows of points fall on the ground. What is below the ground is raised to it. */
export function castOnGround(points: Float64Array): Float64Array {
  const cast = new Float64Array(points.length);
  for (let at = 0; at < points.length; at += 3) {
    const reach = (Math.max(0, points[at + 1]) * SHADOW_LENGTH) / SUN[1];
    cast[at] = points[at] - SUN[0] * reach;
    cast[at + 2] = points[at + 2] - SUN[2] * reach;
  }
  return cast;
}

/** The bounds of every point that lies above the line `floor`. */
export function boundsOf(lists: readonly Float64Array[], floor = Infinity): Bounds {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const points of lists) {
    for (let at = 0; at < points.length; at += 3) {
      const x = points[at];
      const y = points[at + 1];
      if (y > floor) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
  }
  return left <= right ? { left, right, top, bottom } : { left: 0, right: 0, top: 0, bottom: 0 };
}

/** A square around the top of a figure, which is where its head is likely to be. */
export function likelyHead(lists: readonly Float64Array[]): Bounds {
  const { top, bottom } = boundsOf(lists);
  const { left, right } = boundsOf(lists, top + (bottom - top) * 0.5);
  const side = Math.max(1, (bottom - top) * 0.8, (right - left) * 1.1);
  const above = top - Math.max(side * 0.04, (side - (bottom - top)) / 2);
  return { left: (left + right - side) / 2, right: (left + right + side) / 2, top: above, bottom: above + side };
}

/** No less than the area that filling the triangles will touch, counting what is drawn over. */
function filledArea(lists: readonly Float64Array[], most: number): number {
  let area = 0;
  for (const p of lists) {
    for (let at = 0; at < p.length; at += 9) {
      const width = Math.max(p[at], p[at + 3], p[at + 6]) - Math.min(p[at], p[at + 3], p[at + 6]);
      const height = Math.max(p[at + 1], p[at + 4], p[at + 7]) - Math.min(p[at + 1], p[at + 4], p[at + 7]);
      area += Math.min(most, (width + 2) * height);
    }
  }
  return area;
}

/** Frames some bounds with a margin, at the highest resolution up to `wanted` that keeps within the limits. */
export function frameOf(bounds: Bounds, margin: number, wanted: number, drawn: readonly Float64Array[]): Frame {
  const originX = Math.ceil(margin - bounds.left);
  const originY = Math.ceil(margin - bounds.top);
  const width = Math.ceil(bounds.right + originX + margin);
  const height = Math.ceil(bounds.bottom + originY + margin);
  const resolution = Math.min(
    wanted,
    BAKE_LIMITS.sidePixels / Math.max(width, height),
    Math.sqrt(BAKE_LIMITS.pixels / (width * height)),
    Math.sqrt(BAKE_LIMITS.filledPixels / filledArea(drawn, width * height)),
  );
  const [columns, rows] = [width, height].map((length) => Math.max(1, Math.ceil(length * resolution - 1e-6)));
  return { width: columns / resolution, height: rows / resolution, originX, originY, resolution, columns, rows };
}
