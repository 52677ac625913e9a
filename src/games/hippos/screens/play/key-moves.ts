import { isLevel, type Edge } from "../../rules/edges";

/** Back along an edge (left or up), or on along it. */
export type Way = -1 | 1;

const ARROWS: Record<string, [isLevel: boolean, Way]> = {
  ArrowLeft: [true, -1],
  ArrowRight: [true, 1],
  ArrowUp: [false, -1],
  ArrowDown: [false, 1],
};
const LETTERS: typeof ARROWS = { KeyA: [true, -1], KeyD: [true, 1], KeyW: [false, -1], KeyS: [false, 1] };

/** The hippo that a key moves, and which way. Where two hippos slide the same way, the top or the left one has the letters. */
export function keyMove(own: readonly Edge[], code: string): [Edge, Way] | undefined {
  const [level, way] = ARROWS[code] ?? LETTERS[code] ?? [];
  const edges = own.length === 1 ? own : own.filter((edge) => isLevel(edge) === level);
  const edge = edges.find((each) => (each === "top" || each === "left") === code in LETTERS) ?? edges[0];
  return way && edge && [edge, way];
}
