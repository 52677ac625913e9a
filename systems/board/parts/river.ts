import { add, defineComponent, type EntityId, get, once } from "../../render";
import { fade, move } from "../../render/entities";
import { type Flight, spawnStream } from "../../render/motion";
import { paintSheet } from "../../render/textures";
import { type BoardScene, FAINTEST } from "../board";
import { hash, mix, type Point } from "../layout/geometry";
import { frontEdge, HORIZON, riverHalf, riverMiddle } from "../layout/land";
import { stroke } from "../terrain/pen";

const GLINTS = 6;
const FALL_HEIGHT = 130;
/** Glints are drawn over the tiles, so they fade out this far from the bridge that they should pass under. */
const BRIDGE_REACH = 52;
const DASH = { width: 20, height: 30, originX: 10, originY: 3 };

/** On a stream of particles: where its river passes under the road, and the y at which it falls off the cliff. */
const River = defineComponent<Point & { brink: number }>();

const paintDashes = (board: BoardScene) =>
  ["M-6 0q6 4 12 0", "M0 0v24"].map((path) =>
    paintSheet(board, DASH, (pen) => stroke(pen, new Path2D(path), "#FFFFFF", 3)),
  );

const acrossAt = (river: Point, y: number, share: number): number =>
  riverMiddle(river, y) + (share * 2 - 1) * riverHalf(river, y);

const drift: Flight = (board, glint, { emitter, index, age }) => {
  const river = get(board, emitter, River);
  const y = mix(HORIZON + 60, river.brink - 8, age);
  move(board, glint, acrossAt(river, y, mix(0.3, 0.7, hash(index))), y);
  const clearance = Math.min(18, Math.abs(y - river.y) - BRIDGE_REACH, y - HORIZON - 60);
  fade(board, glint, Math.max(FAINTEST, clearance / 22));
};

const drop: Flight = (board, foam, { emitter, index, age }) => {
  const river = get(board, emitter, River);
  const { brink } = river;
  move(board, foam, acrossAt(river, brink, (index + 0.5) / GLINTS), brink + 6 + age ** 1.5 * FALL_HEIGHT);
  fade(board, foam, Math.max(FAINTEST, 0.9 * (1 - age)));
};

/** Makes the glints that drift down a river, and the foam that drops down its waterfall. */
export function spawnRiver(board: BoardScene, river: Point): EntityId[] {
  const row = { ...river, brink: frontEdge(river.x) };
  const [glint, foam] = once(board, paintDashes);
  return [
    { count: GLINTS, lifeMs: 11_000, texture: glint, fly: drift },
    { count: GLINTS, lifeMs: 1100, texture: foam, fly: drop, start: (index: number) => hash(index, 1) },
  ].map((stream) => add(board, spawnStream(board, board.layers.landmarks, stream), River, row));
}
