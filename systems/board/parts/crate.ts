import { add, defineComponent, type EntityId, find, system } from "../../render";
import { move, scale, setTexture, spawnSprite, transformOf } from "../../render/entities";
import { wave } from "../../render/motion";
import { type BoardScene, liveliness } from "../board";
import type { Point } from "../layout/geometry";
import type { CityPlot } from "../layout/layout";
import { createPoses, inPose, type Poses } from "./poses";
import { CrateReaction, progressOf } from "./reactions";
import { spawnShadow } from "./standing";

const Crate = defineComponent<{ space: number; foot: Point; poses: Poses }>();

/** Makes a city's crate, if it has one. */
export function spawnCrate(board: BoardScene, { crate: foot, space }: CityPlot): EntityId[] {
  if (!foot) return [];
  const poses = createPoses(board, { model: "crate", outline: 2 });
  const crate = add(board, spawnSprite(board, board.layers.plates, null), Crate, { space, foot, poses });
  return [crate, spawnShadow(board, 34, foot.x + 6, foot.y + 3)];
}

/** Rattles a crate now and then, and makes it jump as it opens. */
export const crateSystem = system(Crate, (board: BoardScene, entity, { space, foot, poses }) => {
  const reaction = find(board, board.spaces[space - 1], CrateReaction);
  const jump = Math.sin(progressOf(board, reaction, 420) * Math.PI) * liveliness(board);
  setTexture(board, entity, inPose(board, poses, reaction?.kind ?? "plain"));
  move(board, entity, foot.x, foot.y - jump * 24);
  scale(board, entity, Math.min(1, 66 / Math.max(1, poses.plain.width)));
  transformOf(board, entity).rotation = wave(board, 3400) > 0.9 ? wave(board, 240) * 0.07 : 0;
});
