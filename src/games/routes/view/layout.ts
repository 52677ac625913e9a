import { arcsOf, type ChartArc } from "../../../../content/routes/chart";
import type { RouteLevel } from "../../../../content/schema/route";
import type { Box, Point } from "../../../../systems/render";

/** Scene units between neighbouring planets. */
const PITCH = 205;
/** There is more room along a level than across it. */
const STRETCH = 1.1;
/** The room that is kept around a planet's centre: above it stands the probe. */
const MARGIN = { side: 96, top: 132, bottom: 66, loop: 140 };
/** A level is never drawn as if it were smaller than this, so that three planets do not fill a wall. */
const LEAST_SIDE = 360;

/** An arc, and the point at each share of the way from one planet's centre to the other's, written `into` one. */
export interface Course extends ChartArc {
  pointAt(share: number, into?: Point): Point;
}

/** Where everything of a level lies in its scene. */
export interface Layout {
  points: Point[];
  courses: Course[];
  focus: Box;
  /** Where a pickup floats from its planet's centre: on the side that arrows seldom use. */
  pickup: Point;
}

/** A curve between two points that bows to its left by `bend`. From a point to itself it is a loop underneath. */
export function curve(from: Point, to: Point, bend: number): Course["pointAt"] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  return (share, into = { x: 0, y: 0 }) => {
    const turn = share * Math.PI * 2;
    const bow = (4 * share * (1 - share) * bend) / length;
    into.x = from.x + (length ? across * share + down * bow : Math.sin(turn) * (40 + bend));
    into.y = from.y + (length ? down * share - across * bow : (1 - Math.cos(turn)) * (46 + bend));
    return into;
  };
}

/** Lays a level out from left to right or, for a tall frame, from top to bottom. */
export function layOut(level: RouteLevel, isTall: boolean): Layout {
  const points = level.planets.map(({ at: [x, y] }) =>
    isTall ? { x: y * PITCH, y: x * PITCH * STRETCH } : { x: x * PITCH * STRETCH, y: y * PITCH },
  );
  const arcs = arcsOf(level);
  const courses = arcs.map((arc, index) => {
    const twins = arcs.slice(0, index).filter(({ from, to }) => from === arc.from && to === arc.to).length;
    const isTwoWay = arc.from !== arc.to && arcs.some(({ from, to }) => from === arc.to && to === arc.from);
    return { ...arc, pointAt: curve(points[arc.from], points[arc.to], (isTwoWay ? 28 : 7) + twins * 42) };
  });
  const hasLoop = (place: number) => arcs.some(({ from, to }) => from === place && to === place);
  const left = Math.min(...points.map(({ x }) => x)) - MARGIN.side;
  const right = Math.max(...points.map(({ x }) => x)) + MARGIN.side;
  const top = Math.min(...points.map(({ y }) => y)) - MARGIN.top;
  const bottom = Math.max(...points.map(({ y }, place) => y + (hasLoop(place) ? MARGIN.loop : MARGIN.bottom)));
  const [width, height] = [right - left, bottom - top].map((side) => Math.max(side, LEAST_SIDE));
  const pickup = isTall ? { x: 64, y: 0 } : { x: 0, y: -66 };
  return {
    points,
    courses,
    pickup,
    focus: { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height },
  };
}

/** Whether a level shows larger in a frame when it is stood on end. */
export function fitsTall(level: RouteLevel, frame: Pick<Box, "width" | "height">): boolean {
  const scaleOf = ({ focus }: Layout) => Math.min(frame.width / focus.width, frame.height / focus.height);
  return scaleOf(layOut(level, true)) > scaleOf(layOut(level, false));
}
