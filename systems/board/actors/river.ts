import { hash, mix, type Point } from "../layout/geometry";
import { frontEdge, HORIZON, riverHalf, riverMiddle } from "../layout/land";
import type { Actor, Studio } from "../studio";
import { stroke } from "../terrain/pen";
import type { Kit } from "./nearby";

const GLINTS = 6;
const FLOW_MS = 11_000;
const FALL_MS = 1100;
const FALL_HEIGHT = 130;
/** Glints are drawn over the tiles, so they fade out this far from the bridge that they should pass under. */
const BRIDGE_REACH = 52;

/** Glints that drift down a river, and foam that drops down its waterfall. */
export function castRiver({ timeline }: Studio, river: Point, kit: Kit): Actor {
  const dash = (path: string): ReturnType<Kit["paint"]> =>
    kit.paint({ width: 20, height: 30, originX: 10, originY: 3 }, (pen) => stroke(pen, new Path2D(path), "#FFFFFF", 3));
  const [glints, foam] = [dash("M-6 0q6 4 12 0"), dash("M0 0v24")].map((texture) =>
    Array.from({ length: GLINTS }, () => kit.sprite("landmarks", texture)),
  );
  const brink = frontEdge(river.x);
  const acrossAt = (y: number, share: number): number => riverMiddle(river, y) + (share * 2 - 1) * riverHalf(river, y);
  return () => {
    for (let index = 0; index < GLINTS; index++) {
      const y = mix(HORIZON + 60, brink - 8, (timeline.nowMs / FLOW_MS + index / GLINTS) % 1);
      glints[index].position.set(acrossAt(y, mix(0.3, 0.7, hash(index))), y);
      glints[index].alpha = Math.max(0, Math.min(18, Math.abs(y - river.y) - BRIDGE_REACH, y - HORIZON - 60)) / 22;
      const fall = (timeline.nowMs / FALL_MS + hash(index, 1)) % 1;
      foam[index].position.set(acrossAt(brink, (index + 0.5) / GLINTS), brink + 6 + fall ** 1.5 * FALL_HEIGHT);
      foam[index].alpha = 0.9 * (1 - fall);
    }
  };
}
