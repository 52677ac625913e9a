import type { Board } from "../../../content/schema/board";
import { type Box, boxAt, clamp, firstFrom, hash, mix, type Point, smooth, steps } from "./geometry";

/** The trail dips to this at each city, which leaves the land behind it free for the skyline. */
export const TRAIL_LOW = 508;
const TALLEST_BEND = 142;
const FIRST_SPACE_X = 640;
const STRIDE = 152;
const SHORTEST_STRIDE = 132;
/** The ground is seen at a slant, so a step towards the viewer is longer than it looks. */
const FORESHORTENING = 1.15;
const LANE_STEP = 8;

/** What a space covers, with its number and the feet of three tokens. */
export const SPACE_BOX: Box = { left: -72, right: 72, top: -46, bottom: 46 };
const ROAD_BOX: Box = { left: -16, right: 16, top: -25, bottom: 30 };

/** A hidden path's two ends, and how far it swings towards the viewer between them. */
export interface Shortcut {
  from: number;
  to: number;
  west: number;
  east: number;
  sag: number;
}

/** A band that scenery keeps out of: its top and bottom at every few pixels from west to east. */
export interface Lane {
  top: Float32Array;
  bottom: Float32Array;
}

/** The path. `spaces[0]` is space 1. `lane` holds the road and its spaces, and `byways` the shortcuts. */
export interface Trail {
  spaces: Point[];
  shortcuts: Shortcut[];
  lane: Lane;
  byways: Lane;
}

/** The trail bends away from the viewer between cities and the ends of shortcuts, so that a shortcut cuts off a bend. */
function heightsOf(board: Board): number[] {
  const last = board.spaces.length;
  const marked = [...board.cities.map(({ space }) => space), ...board.shortcuts.flatMap(({ from, to }) => [from, to])];
  const dips = [...new Set([1, last, ...marked.filter((space) => space <= last)])].sort((a, b) => a - b);
  const heights = [TRAIL_LOW];
  dips.slice(1).forEach((end, index) => {
    const length = end - dips[index];
    const bends = Math.max(1, Math.round(length / 6));
    for (let step = 1; step <= length; step++) {
      const along = (step / length) * bends;
      const depth = Math.min(TALLEST_BEND, length * 44) * mix(0.9, 1, hash(end, Math.floor(along)));
      heights.push(TRAIL_LOW - depth * Math.sin((along % 1) * Math.PI) ** 1.35);
    }
  });
  return heights;
}

/** How far towards the viewer the road is at some x. */
export function roadAt(spaces: readonly Point[], x: number): number {
  const next = clamp(firstFrom(spaces, x), 1, spaces.length - 1);
  const west = spaces[next - 1];
  const east = spaces[next];
  const length = east.x - west.x;
  const along = clamp((x - west.x) / length);
  const rest = 1 - along;
  const bulge = slopeAt(spaces, next - 1) * rest - slopeAt(spaces, next) * along;
  return mix(west.y, east.y, smooth(along)) + bulge * along * rest * length;
}

function slopeAt(spaces: readonly Point[], index: number): number {
  const west = spaces[index - 1] ?? spaces[index];
  const east = spaces[index + 1] ?? spaces[index];
  return (east.y - west.y) / (east.x - west.x);
}

/** How far towards the viewer a shortcut is at some x. */
export function shortcutAt({ west, east, sag }: Shortcut, x: number): number {
  return TRAIL_LOW + sag * Math.sin((clamp(Math.min(x - west, east - x) / 150) * Math.PI) / 2);
}

/** Widens a lane to hold a box. */
export function reserve({ top, bottom }: Lane, box: Box): void {
  for (let at = Math.floor(box.left / LANE_STEP); at <= box.right / LANE_STEP; at++) {
    top[at] = Math.min(top[at], box.top);
    bottom[at] = Math.max(bottom[at], box.bottom);
  }
}

/** Whether a box keeps off the road, its spaces and its shortcuts. */
export function isOffTrail({ lane, byways }: Trail, box: Box): boolean {
  for (let at = Math.floor(box.left / LANE_STEP); at <= box.right / LANE_STEP; at++) {
    if (box.bottom > lane.top[at] && box.top < lane.bottom[at]) return false;
    if (box.bottom > byways.top[at] && box.top < byways.bottom[at]) return false;
  }
  return true;
}

function laneAlong(length: number, ways: { west: number; east: number; yAt(x: number): number }[]): Lane {
  const filled = (value: number): Float32Array => new Float32Array(Math.ceil(length / LANE_STEP)).fill(value);
  const lane = { top: filled(Infinity), bottom: filled(-Infinity) };
  for (const { west, east, yAt } of ways) {
    for (const step of steps(west, east, 16)) reserve(lane, boxAt({ x: step * 16, y: yAt(step * 16) }, ROAD_BOX));
  }
  return lane;
}

/** Lays a board's spaces from west to east. `roomBefore` is the extra length that the step up to a space needs. */
export function layTrail(board: Board, roomBefore: (space: number) => number): Trail {
  let x = FIRST_SPACE_X;
  const spaces = heightsOf(board).map((y, index, heights) => {
    if (index === 0) return { x, y };
    const rise = (y - heights[index - 1]) * FORESHORTENING;
    x += Math.sqrt(Math.max(SHORTEST_STRIDE ** 2, STRIDE ** 2 - rise ** 2)) + roomBefore(index + 1);
    return { x: Math.round(x), y: Math.round(y) };
  });
  const shortcuts = board.shortcuts.flatMap(({ from, to }) => {
    const passed = spaces.slice(Math.min(from, to) - 1, Math.max(from, to));
    if (Math.max(from, to) > spaces.length) return [];
    const sag = passed.slice(1, -1).some(({ y }) => y > TRAIL_LOW - 50) ? 78 : 14;
    return [{ from, to, west: passed[0].x, east: passed[passed.length - 1].x, sag }];
  });
  const lane = laneAlong(x + 400, [{ west: FIRST_SPACE_X, east: x, yAt: (at) => roadAt(spaces, at) }]);
  const byways = laneAlong(
    x + 400,
    shortcuts.map((shortcut) => ({ ...shortcut, yAt: (at) => shortcutAt(shortcut, at) })),
  );
  for (const space of spaces) reserve(lane, boxAt(space, SPACE_BOX));
  return { spaces, shortcuts, lane, byways };
}
