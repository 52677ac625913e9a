import { add, defineComponent, type EntityId, get, remove, system } from "../../../../systems/render";
import {
  destroy,
  move,
  scale,
  setTexture,
  setVisible,
  spawnSprite,
  transformOf,
} from "../../../../systems/render/entities";
import { animate, linear, pop, tween } from "../../../../systems/render/motion";
import type { Frame } from "../rules/frame";
import { outcomeOf } from "../rules/scoring";
import type { PondScene } from "./scene";

/** A food or a trap on the water, with the last frame that had it, and the hippo that has caught it. */
const Float = defineComponent<{ id: number; hint: EntityId; seenIn?: Frame; eater?: EntityId }>();

function surface(pond: PondScene, id: number, x: number, y: number): EntityId {
  const hint = spawnSprite(pond, pond.rings, pond.marks.hint);
  const ripple = spawnSprite(pond, pond.rings, pond.marks.ripple, { x, y, scale: 0.3, alpha: 0.6 });
  const piece = add(pond, spawnSprite(pond, pond.pieces, null, { scale: 0 }), Float, { id, hint });
  void animate(pond, piece, { scaleX: 1, scaleY: 1 }, 300, pop);
  void animate(pond, ripple, { scaleX: 1, scaleY: 1, alpha: 0 }, 700, linear).then(() => destroy(pond, ripple));
  pond.floats.set(id, piece);
  return piece;
}

function vanish(pond: PondScene, piece: EntityId): void {
  const { id, hint, eater = piece } = get(pond, piece, Float);
  const mouth = transformOf(pond, eater);
  const { x, y } = transformOf(pond, piece);
  const shrink = (time: number): void => {
    move(pond, piece, x + (mouth.x - x) * time, y + (mouth.y - y) * time);
    scale(pond, piece, 1 - 0.8 * time);
  };
  pond.floats.delete(id);
  remove(pond, piece, Float);
  destroy(pond, hint);
  void tween(pond, piece, 180, shrink, linear).then(() => destroy(pond, piece));
}

/** Has a float that is about to go vanish into a hippo's mouth, rather than sink. */
export function feed(pond: PondScene, float: number, hippo: EntityId): void {
  const piece = pond.floats.get(float);
  if (piece !== undefined) get(pond, piece, Float).eater = hippo;
}

/** Puts each of the frame's floats in its place. In a gentle match, one that would score wears a ring. */
export function floatSystem(pond: PondScene): void {
  const { frame } = pond;
  if (!frame) return;
  for (const [id, thing, x, y] of frame.floats) {
    const piece = pond.floats.get(id) ?? surface(pond, id, x, y);
    const float = get(pond, piece, Float);
    float.seenIn = frame;
    // After a takeover, a number can come round again for another thing.
    setTexture(pond, piece, pond.things.get(thing)!);
    move(pond, piece, x, y);
    move(pond, float.hint, x, y);
    setVisible(pond, float.hint, pond.setup.mode === "gentle" && outcomeOf(frame, thing) === "correct");
  }
}

/** Takes away the floats that the frame no longer has. */
export const sinkingSystem = system(Float, (pond: PondScene, piece, { seenIn }) => {
  if (seenIn !== pond.frame) vanish(pond, piece);
});
