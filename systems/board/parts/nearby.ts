import { add, defineComponent, type EntityId, system } from "../../render";
import { destroy, spawnEntity } from "../../render/entities";
import type { BoardScene } from "../board";
import { firstFrom } from "../layout/geometry";

/** Smoke drifts about this far into view from a source that is out of it. */
const MARGIN = 260;

interface Nearby<Thing> {
  things: readonly Thing[];
  spawn(board: BoardScene, thing: Thing): EntityId[];
  /** What has been spawned for each thing from `first` up to `end`. */
  present: Map<number, EntityId[]>;
  first: number;
  end: number;
}

const Nearby = defineComponent<Nearby<{ x: number }>>();

/** Gives each thing of a west-to-east list its entities only while it is near the camera, so a long board costs no more. */
export function spawnNearby<Thing extends { x: number }>(
  board: BoardScene,
  things: readonly Thing[],
  spawn: Nearby<Thing>["spawn"],
): void {
  add(board, spawnEntity(board), Nearby, { things, spawn, present: new Map(), first: 0, end: 0 });
}

/** Spawns what the camera is coming to, and destroys what it has left. */
export const nearbySystem = system(Nearby, (board: BoardScene, _, nearby) => {
  const { things, present } = nearby;
  const first = firstFrom(things, board.camera.x - MARGIN);
  const end = firstFrom(things, board.camera.x + board.camera.width + MARGIN / 2);
  for (let index = nearby.first; index < nearby.end; index++) {
    if (index >= first && index < end) continue;
    for (const entity of present.get(index) ?? []) destroy(board, entity);
    present.delete(index);
  }
  for (let index = first; index < end; index++) {
    if (!present.has(index)) present.set(index, nearby.spawn(board, things[index]));
  }
  nearby.first = first;
  nearby.end = end;
});
