import type { Box, Point } from "../../../../../systems/board/layout/geometry";

/** A tag that belongs to the space at a point. All lengths are CSS pixels. */
export interface Tag extends Point {
  width: number;
  height: number;
}

const GAP = 3;
/** Places are tried on a grid of this pitch, this far to either side of a space and this far above and below. Both are in pins. */
const PITCH = 0.3;
const REACH = { x: 7, y: 4 };

const range = (reach: number): number[] =>
  Array.from({ length: 2 * Math.round(reach / PITCH) + 1 }, (_, index) => (index - Math.round(reach / PITCH)) * PITCH);
/** Nearest first. A place beside the space counts as further off, since it would hide the trail. */
const OFFSETS = range(REACH.y)
  .flatMap((y) => range(REACH.x).map((x) => ({ x, y, cost: Math.hypot(x * 1.5, y) + (Math.abs(y) < 1 ? 2 : 0) })))
  .sort((a, b) => a.cost - b.cost);

const boxOf = ({ x, y, width, height }: Tag): Box => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});
const touch = (a: Box, b: Box): boolean =>
  a.left < b.right + GAP && b.left < a.right + GAP && a.top < b.bottom + GAP && b.top < a.bottom + GAP;
const holds = (frame: Box, box: Box): boolean =>
  box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;

/**
 * Gives the middle of each tag: near its space, inside a frame, and clear of the other tags and of the pins, which are
 * `pin` wide. A tag that finds no room gets none, but each space is served once before any is served twice.
 */
export function placeTags(
  tags: readonly Tag[],
  frame: Box,
  pin: number,
  pins: readonly Point[],
): (Point | undefined)[] {
  const counts = new Map<number, number>();
  const turns = tags.map((tag, index) => ({
    tag,
    index,
    turn: counts.set(tag.x, (counts.get(tag.x) ?? 0) + 1).get(tag.x) ?? 0,
  }));
  const taken = pins.map((point) => boxOf({ ...point, width: pin, height: pin }));
  const places: (Point | undefined)[] = tags.map(() => undefined);
  const fullSpaces = new Set<number>();
  for (const { tag, index } of turns.sort((a, b) => a.turn - b.turn)) {
    if (fullSpaces.has(tag.x)) continue;
    const moved = ({ x, y }: Point): Tag => ({
      x: tag.x + x * pin,
      y: tag.y + y * pin,
      width: tag.width,
      height: tag.height,
    });
    const reach = boxOf({ ...tag, width: tag.width + 2 * pin * (REACH.x + PITCH), height: Infinity });
    const near = taken.filter((box) => touch(box, reach));
    const offset = OFFSETS.find((each) => {
      const box = boxOf(moved(each));
      return holds(frame, box) && !near.some((other) => touch(box, other));
    });
    if (offset) taken.push(boxOf((places[index] = moved(offset))));
    else fullSpaces.add(tag.x);
  }
  return places;
}
