import { type Box, clamp, firstFrom, hash, type Point, steps } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { roadAt, type Shortcut, shortcutAt } from "../layout/trail";
import { oval, type Pen, stroke, trace } from "./pen";

/** The ground is seen at a slant, so round things on it are this much flatter. */
const SLANT = 0.66;
const ROAD_WIDTH = 56;
const PLANK = 13;

function pointsAlong(box: Box, west: number, east: number, step: number, yAt: (x: number) => number): Point[] {
  if (box.right + 60 < west || box.left - 60 > east) return [];
  return steps(Math.max(west, box.left - 60), Math.min(east, box.right + 60), step).map((index) => {
    const x = clamp(index * step, west, east);
    return { x, y: yAt(x) };
  });
}

function paintBand(pen: Pen, points: readonly Point[], drop: number, colour: string, width: number): void {
  pen.save();
  pen.scale(1, SLANT);
  stroke(pen, trace(points.map(({ x, y }) => ({ x, y: (y + drop) / SLANT }))), colour, width);
  pen.restore();
}

/** Strokes a path that lies on the ground and points along a way. */
function paintMark(pen: Pen, x: number, yAt: (x: number) => number, path: string, colour: string, width: number): void {
  pen.save();
  pen.translate(x, yAt(x));
  pen.scale(1, SLANT);
  pen.rotate(Math.atan2((yAt(x + 4) - yAt(x - 4)) / SLANT, 8));
  stroke(pen, new Path2D(path), colour, width);
  pen.restore();
}

/** Paints an open shortcut as a boardwalk. */
export function paintShortcut(pen: Pen, shortcut: Shortcut, box: Box): void {
  const yAt = (x: number): number => shortcutAt(shortcut, x);
  const planks = pointsAlong(box, shortcut.west, shortcut.east, PLANK, yAt);
  paintBand(pen, planks, 7, "#23306B2A", 52);
  paintBand(pen, planks, 4, "#A8683F", 46);
  for (const { x } of planks) {
    const index = Math.round(x / PLANK);
    paintMark(pen, x, yAt, "M0-20V20", index % 2 ? "#FFD08A" : "#F2B877", PLANK - 2);
  }
  const arrow = shortcut.to > shortcut.from ? "M-5-10L5 0L-5 10" : "M5-10L-5 0L5 10";
  for (const { x } of planks.filter((plank) => Math.round(plank.x / PLANK) % 4 === 0)) {
    paintMark(pen, x, yAt, arrow, "#FFFFFF", 10);
    paintMark(pen, x, yAt, arrow, "#12A150", 5);
  }
}

/** Paints the road, with an arrow between each pair of spaces and a chequered line past the last. */
export function paintRoad(pen: Pen, { trail: { spaces }, finish }: Layout, box: Box): void {
  const yAt = (x: number): number => roadAt(spaces, x);
  const points = pointsAlong(box, spaces[0].x, finish.x + 20, 8, yAt);
  paintBand(pen, points, 7, "#23306B2A", ROAD_WIDTH + 4);
  paintBand(pen, points, 4.5, "#DDA968", ROAD_WIDTH);
  paintBand(pen, points, 0, "#FFE9B5", ROAD_WIDTH);
  for (const { x, y } of points) {
    if (hash(x, 6) < 0.3) oval(pen, x, y + (hash(x, 7) - 0.5) * 24, 2.6, 1.5, "#EFCF92");
  }
  const last = Math.min(spaces.length - 1, firstFrom(spaces, box.right));
  for (let next = Math.max(1, firstFrom(spaces, box.left)); next <= last; next++) {
    paintMark(pen, (spaces[next - 1].x + spaces[next].x) / 2, yAt, "M-3-9L5 0L-3 9", "#D08F45", 5);
  }
  for (let square = 0; square < 12; square++) {
    const [column, row] = [square % 3, Math.floor(square / 3)];
    pen.fillStyle = (column + row) % 2 ? "#FFFFFF" : "#1F2450";
    pen.fillRect(finish.x - 17 + column * 11, yAt(finish.x) - 18 + row * 9, 11, 9);
  }
}
