import { blur } from "./finish";
import type { Raster } from "./raster";

/** In model units: how far to look towards the sun, and how much nearer something may be and still cast shade. */
const REACH = 3.2;
const FARTHEST_GAP = 30;

/**
 * How much each pixel lies just under something nearer, such as a chin or a hat's brim, from 0 to 1.
 * It is read from the depths alone, which costs far less than a view from the sun.
 */
export function contactShade(
  { frame: { columns, rows, resolution }, density, depths }: Raster,
  scale: number,
): Float32Array {
  const shade = new Float32Array(columns * rows);
  const reach = REACH * scale * resolution;
  const up = Math.max(1, Math.round(reach * density * 0.9));
  const left = Math.round(reach * density * 0.45);
  const stride = columns * density;
  const least = REACH * scale * 0.9;
  for (let row = Math.ceil(up / density); row < rows; row++) {
    for (let column = Math.ceil(left / density); column < columns; column++) {
      const at = (row * stride + column) * density;
      if (depths[at] === -Infinity) continue;
      const gap = depths[at - up * stride - left] - depths[at];
      if (gap > least)
        shade[row * columns + column] = Math.min(
          1,
          gap / least - 1,
          Math.max(0, 2 - gap / (FARTHEST_GAP * scale * 0.5)),
        );
    }
  }
  return blur(shade, columns, rows, Math.min(24, Math.round(reach * 0.4)));
}
