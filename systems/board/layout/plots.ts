import type { Side } from "../../../content/schema/region";
import { type Box, boxAt, firstFrom, overlap, type Point, within } from "./geometry";
import { isDryPatch, type Land } from "./land";
import { isOffTrail, roadAt, type Trail } from "./trail";

/** Room for one picture: where its foot stands, and the box about that foot that it is scaled down to fit. */
export interface Plot extends Point {
  room: Box;
}

/** What has been laid so far. `plots` runs west to east. */
export interface Survey {
  trail: Trail;
  land: Land;
  plots: Plot[];
}

/** Where something would like to stand. `otherSideCost` is how many pixels further away the wrong side counts as. */
export interface Wish {
  near: Point;
  side: Side;
  otherSideCost: number;
  room: Box;
}

/** No plot reaches further than this from its foot. */
export const WIDEST_PLOT = 220;

/** Pictures rarely fill their corners, so their boxes may overlap by this much. */
const SNUG = 0.86;
const SHRINKS = [1, 0.84, 0.68, 0.5];
const SHRINK_COST = 420;
const ACROSS = [0, 30, -30, 60, -60, 95, -95, 130, -130, 170, -170, 215, -215, 260, -260];
const DEPTHS = Array.from({ length: 28 }, (_, row) => 232 + row * 15);

/** A box about a foot, from its half width, its rise and how far its ground reaches towards the viewer. */
export function roomOf(half: number, rise: number, drop: number): Box {
  return { left: -half, right: half, top: -rise, bottom: drop };
}

/** Adds an item to a west-to-east list. */
export function insert<Item extends Point>(items: Item[], item: Item): Item {
  items.splice(firstFrom(items, item.x), 0, item);
  return item;
}

function isFree({ trail, land, plots }: Survey, foot: Point, room: Box, scale: number): boolean {
  const box = boxAt(foot, room, scale);
  if (!isOffTrail(trail, box)) return false;
  const snug = boxAt(foot, room, scale * SNUG);
  const neighbours = within(plots, box.left - WIDEST_PLOT, box.right + WIDEST_PLOT);
  if (neighbours.some((plot) => overlap(snug, boxAt(plot, plot.room, SNUG)))) return false;
  return isDryPatch(land, { ...box, top: foot.y - room.bottom * scale });
}

/** The free plot that best meets a wish, smaller if it must be, or none if the land there is full. */
export function findPlot(survey: Survey, { near, side, otherSideCost, room }: Wish): Plot | undefined {
  let best: Plot | undefined;
  let lowestCost = Infinity;
  // The likeliest places go first, so that most others are ruled out by their cost alone.
  const depths = [...DEPTHS].sort((a, b) => Math.abs(a - near.y) - Math.abs(b - near.y));
  for (const scale of SHRINKS) {
    for (const across of ACROSS) {
      const leastCost = Math.abs(across) + (1 - scale) * SHRINK_COST;
      if (leastCost >= lowestCost) break;
      const x = Math.round(near.x + across);
      const road = roadAt(survey.trail.spaces, x);
      for (const y of depths) {
        const sideCost = y < road === (side === "back") ? 0 : otherSideCost;
        const cost = leastCost + Math.abs(y - near.y) * 0.4 + sideCost;
        if (cost >= lowestCost || !isFree(survey, { x, y }, room, scale)) continue;
        lowestCost = cost;
        best = { x, y, room: boxAt({ x: 0, y: 0 }, room, scale) };
      }
    }
  }
  return best;
}

/** How much a picture must be scaled down to fit a plot's room. It is never scaled up. */
export function fitOf(picture: Box, room: Box): number {
  const sides = ["left", "right", "top", "bottom"] as const;
  return Math.min(1, ...sides.map((side) => (picture[side] / room[side] > 1 ? room[side] / picture[side] : 1)));
}
