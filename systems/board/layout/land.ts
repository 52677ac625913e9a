import { type Box, hash, mix, noise, type Point, smooth, within } from "./geometry";

/** The ocean's horizon. The land's back edge rolls about it. */
export const HORIZON = 208;
/** The distance between corners of the land's edges. */
export const EDGE_STEP = 64;
const FRONT = 652;

/** An oval of water. */
export interface Lake extends Point {
  radiusX: number;
  radiusY: number;
}

/** The ground and its waters. A river is given by the point where the trail crosses it. */
export interface Land {
  westCoast: number;
  eastCoast: number;
  rivers: Point[];
  lakes: Lake[];
}

function edgeAt(x: number, corner: (index: number) => number): number {
  const index = Math.floor(x / EDGE_STEP);
  return mix(corner(index), corner(index + 1), x / EDGE_STEP - index);
}

/** Where the ground meets the sky. */
export function backEdge({ westCoast, eastCoast }: Land, x: number): number {
  return edgeAt(x, (index) => {
    const inland = Math.min(index * EDGE_STEP - westCoast, eastCoast - index * EDGE_STEP);
    return HORIZON + (hash(index, 1) - 0.6) * 22 * smooth((inland - 150) / 150);
  });
}

/** Where the cliff begins. */
export function frontEdge(x: number): number {
  return edgeAt(
    x,
    (index) => FRONT + (index % 2 ? 9 : -9) + (hash(index, 2) - 0.5) * 14 + (noise(index / 5, 0, 3) - 0.5) * 34,
  );
}

/** How far out to sea a coast reaches at some depth: a headland at the back, then a bay, then a beach. */
export function coastReach(y: number): number {
  return (
    120 * Math.exp(-(((y - 318) / 52) ** 2)) -
    70 * smooth((270 - y) / 70) +
    34 * Math.sin((y - 470) / 44) * smooth((y - 380) / 80)
  );
}

/** The middle of a river at some depth. */
export function riverMiddle(river: Point, y: number): number {
  const along = y - river.y;
  return river.x + 26 * Math.sin(along / 52) * (hash(river.x) < 0.5 ? 1 : -1) * smooth(Math.abs(along) / 90);
}

/** Half a river's width at some depth. It swells into a pool before it falls off the cliff. */
export function riverHalf(river: Point, y: number): number {
  const pool = Math.exp(-(((y - mix(river.y, FRONT, 0.62)) / 42) ** 2)) * smooth((FRONT - river.y - 150) / 80);
  return mix(11, 27, smooth((y - HORIZON) / 190)) + 46 * pool;
}

/** Whether a point is dry ground, at least `margin` from any water and from both edges. */
export function isDry(land: Land, x: number, y: number, margin: number): boolean {
  if (y < backEdge(land, x) + 4 || y > frontEdge(x) - margin * 0.6) return false;
  if (Math.min(x - land.westCoast, land.eastCoast - x) + coastReach(y) < margin + 26) return false;
  const inRiver = (river: Point): boolean => Math.abs(x - riverMiddle(river, y)) < riverHalf(river, y) + margin + 4;
  const inLake = (lake: Lake): boolean =>
    Math.hypot((x - lake.x) / (lake.radiusX + margin + 4), (y - lake.y) / (lake.radiusY + margin * 0.6 + 4)) < 1;
  return !within(land.rivers, x - 200, x + 200).some(inRiver) && !within(land.lakes, x - 320, x + 320).some(inLake);
}

/** Whether the oval in a box is all dry ground. */
export function isDryPatch(land: Land, { left, right, top, bottom }: Box): boolean {
  const middle = (left + right) / 2;
  // Most patches that fail hang over an edge of the land, which two points can tell.
  if (top < backEdge(land, middle) || bottom > frontEdge(middle)) return false;
  const across = Math.ceil((right - left) / 30);
  for (let step = 0; step <= across; step++) {
    const x = mix(left, right, step / across);
    const reach = Math.sqrt(1 - ((2 * step) / across - 1) ** 2) / 2;
    if (![0.5 - reach, 0.5, 0.5 + reach].every((depth) => isDry(land, x, mix(top, bottom, depth), 6))) return false;
  }
  return true;
}
