import { defineComponent } from "./component";
import type { TransformField } from "./transform";

/** Turns a share of the time into a share of the way. */
export type Ease = (time: number) => number;

/** An animation that has a beginning and an end. */
export interface Tween {
  playedMs: number;
  durationMs: number;
  ease: Ease;
  /** Takes the eased progress. Returning `false` ends the tween early. */
  apply(progress: number): unknown;
  resolve(): void;
}

/** An entity's running tweens, oldest first, so that the newest has the last word. */
export const Tweens = defineComponent<Tween[]>();

/** An idle loop of one number of a transform, about its value at rest. */
export interface Sway {
  field: TransformField;
  rest: number;
  amount: number;
  periodMs: number;
  phase: number;
}

/** An entity's idle loops. */
export const Sways = defineComponent<Sway[]>();
