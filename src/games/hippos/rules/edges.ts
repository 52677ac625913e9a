import type { Point } from "../../../../components/geometry";

/** The four seats, in the order that they fill. */
export const EDGES = ["bottom", "top", "left", "right"] as const;

/** One of {@link EDGES}. */
export type Edge = (typeof EDGES)[number];

/** The pond is a square about the origin, so that no edge is longer or nearer than another. */
export const POND = {
  /** From the middle to a bank. */
  bank: 410,
  /** From the middle to the line that a hippo slides along. */
  lane: 345,
  /** How far a hippo slides from the middle of its edge. */
  reach: 245,
  /** A hippo catches whatever has its middle this near. */
  mouth: 78,
  floatRadius: 28,
  cornerRadius: 105,
} as const;

/** Whether an edge's hippo slides left and right, rather than up and down. */
export const isLevel = (edge: Edge): boolean => edge === "bottom" || edge === "top";

const outwards = (edge: Edge): number => (edge === "bottom" || edge === "right" ? 1 : -1);

/** The place that is `along` an edge (rightwards or downwards) and `depth` from the middle towards it. */
export function pointOn(edge: Edge, along: number, depth: number = POND.lane): Point {
  return isLevel(edge) ? { x: along, y: depth * outwards(edge) } : { x: depth * outwards(edge), y: along };
}

/** How far along an edge a place is. */
export const alongOf = (edge: Edge, { x, y }: Point): number => (isLevel(edge) ? x : y);

/** How far towards an edge a place is. */
export const depthOf = (edge: Edge, { x, y }: Point): number => (isLevel(edge) ? y : x) * outwards(edge);

/** The one of some edges that a place is nearest to. */
export function nearestEdge(edges: readonly Edge[], point: Point): Edge {
  return edges.reduce((best, edge) => (depthOf(edge, point) > depthOf(best, point) ? edge : best));
}

/** The nearest place along an edge that a hippo can get to. */
export const withinReach = (along: number): number => Math.max(-POND.reach, Math.min(POND.reach, along));
