import { Container, type Sprite } from "pixi.js";
import type { Point } from "../../../../minigames/contract";
import { pop, type Ease } from "../../../../minigames/kit/motion";
import { place } from "../../../../minigames/kit/shapes";
import type { Frame } from "../rules/frame";
import { outcomeOf } from "../rules/scoring";
import type { Props } from "./hippo";
import { paintRing } from "./marks";

/** A curve can round to 1 a frame early, and a sprite would then be destroyed twice. This is 1 only at the end. */
const steady: Ease = (time) => time;

/** All that is on the water. */
export interface FloatsView {
  root: Container;
  /** Has a float that is about to go vanish into a mouth, rather than sink. */
  feed(float: number, mouth: Point): void;
  show(frame: Frame): void;
}

/** Makes the layer of food and traps. With `showsHints`, each piece that would score wears a ring. */
export function createFloats({ studio, tweens, things }: Props, showsHints: boolean): FloatsView {
  const [rings, pieces] = [new Container(), new Container()];
  const ripple = paintRing(studio, 110, 110, "#FFFFFF", 5);
  const halo = paintRing(studio, 92, 92, "#FFE14D", 6);
  const shown = new Map<number, { piece: Sprite; hint: Sprite; mouth?: Point }>();

  function surface(piece: Sprite): void {
    const ring = place(rings, ripple, piece.x, piece.y);
    tweens.add(300, (size) => piece.destroyed || piece.scale.set(size), pop);
    tweens.add(
      700,
      (time) => {
        ring.scale.set(0.3 + time * 0.7);
        ring.alpha = 0.6 * (1 - time);
        if (time === 1) ring.destroy();
      },
      steady,
    );
  }

  function vanish(piece: Sprite, mouth: Point = { x: piece.x, y: piece.y }): void {
    const { x, y } = piece;
    tweens.add(
      180,
      (time) => {
        piece.position.set(x + (mouth.x - x) * time, y + (mouth.y - y) * time);
        piece.scale.set(1 - 0.8 * time);
        if (time === 1) piece.destroy();
      },
      steady,
    );
  }

  return {
    root: new Container({ children: [rings, pieces] }),
    feed: (float, mouth) => void Object.assign(shown.get(float) ?? {}, { mouth }),
    show(frame) {
      const gone = new Set(shown.keys());
      for (const [id, thing, x, y] of frame.floats) {
        if (!gone.delete(id)) {
          shown.set(id, { piece: place(pieces, things.get(thing)!, x, y), hint: place(rings, halo) });
          surface(shown.get(id)!.piece);
        }
        const { piece, hint } = shown.get(id)!;
        // After a takeover, a number can come round again for another thing.
        piece.texture = things.get(thing)!;
        piece.position.set(x, y);
        hint.position.set(x, y);
        hint.visible = showsHints && outcomeOf(frame, thing) === "correct";
      }
      for (const id of gone) {
        const { piece, hint, mouth } = shown.get(id)!;
        shown.delete(id);
        hint.destroy();
        vanish(piece, mouth);
      }
    },
  };
}
