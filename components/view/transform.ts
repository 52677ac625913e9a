import type { EntityId } from "bitecs";
import { defineComponent } from "./component";

/** Where an entity is drawn within its parent, and how much of it shows. Its children inherit all but `z`. */
export interface Transform {
  x: number;
  y: number;
  /** Siblings are drawn from the lowest to the highest, and equals keep their order, which at first is that of spawning. */
  z: number;
  scaleX: number;
  scaleY: number;
  /** In radians, as are the skews. */
  rotation: number;
  skewX: number;
  skewY: number;
  /** Anything over 1 is solid, and anything near or under 0 is not drawn. */
  alpha: number;
  visible: boolean;
}

/** On everything that is drawn, or that groups what is. */
export const Transform = defineComponent<Transform>();

/** One of a transform's numbers. */
export type TransformField = Exclude<keyof Transform, "visible">;

/** On every entity but the root. An entity is destroyed with its parent. */
export const Child = defineComponent<{ parent: EntityId }>();

/** On an entity that goes at the end of this frame. */
export const Destroyed = defineComponent();

/** Whether a transform lets anything of its entity be seen. */
export function isShown({ visible, alpha }: Transform): boolean {
  return visible && alpha > 0.01;
}
