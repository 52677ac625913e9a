import type { Placement } from "../../render/bake/baker";
import type { Box, Point } from "./geometry";

/** What a picture really covers, about its foot, and its highest points: where smoke comes out. */
export interface Outline extends Box {
  peaks: Point[];
}

const SOLID = 128;
const MOST_PEAKS = 2;
const PEAKS_APART = 30;
/** A second peak must be at least this share as high as the first. */
const PEAK_SHARE = 0.78;

/** Measures a baked picture from its RGBA bytes, `columns` to a row. */
export function outlineOf(pixels: ArrayLike<number>, columns: number, placement: Placement): Outline {
  const { originX, originY, resolution } = placement;
  const skyline: Point[] = [];
  let bottom = 0;
  for (let column = 0; column < columns; column++) {
    let top: number | undefined;
    for (let row = 0; (row * columns + column) * 4 < pixels.length; row++) {
      if (pixels[(row * columns + column) * 4 + 3] < SOLID) continue;
      top ??= row;
      bottom = Math.max(bottom, (row + 1) / resolution - originY);
    }
    if (top !== undefined) skyline.push({ x: (column + 0.5) / resolution - originX, y: top / resolution - originY });
  }
  if (skyline.length === 0) return { left: 0, right: 0, top: 0, bottom: 0, peaks: [] };
  const highest = [...skyline].sort((a, b) => a.y - b.y);
  const peaks: Point[] = [];
  for (const point of highest) {
    if (peaks.length === MOST_PEAKS || (peaks.length > 0 && point.y > peaks[0].y * PEAK_SHARE)) break;
    if (peaks.some(({ x }) => Math.abs(x - point.x) < PEAKS_APART)) continue;
    const summit = skyline.filter(({ x, y }) => Math.abs(x - point.x) < PEAKS_APART / 2 && y < point.y + 3);
    peaks.push({ x: summit.reduce((sum, { x }) => sum + x, 0) / summit.length, y: point.y });
  }
  return { left: skyline[0].x, right: skyline[skyline.length - 1].x, top: highest[0].y, bottom, peaks };
}
