import type { Scene } from "../../../../systems/render";
import type { Layout } from "./layout";
import type { Beat } from "./script";

/** What the page wants shown. */
export interface BattleCue {
  layout: Layout;
  beat: Beat;
  /** When the beat began, by `performance.now()`. */
  sinceMs: number;
  enemyMost: number;
}

/** What a battle adds to its scene: the page's cue, as of this frame. */
export interface BattleMoment extends BattleCue {
  /** How far through the beat it is, from 0 to 1. With reduced motion, each beat is a still picture of its end. */
  progress: number;
  /** The same in the frame before, or -1 if the beat is new. */
  lastProgress: number;
  /** 1 to let the fighters move, and 0 to show their poses alone. */
  life: number;
}

/** A scene with a battle in it. */
export type BattleScene = Scene & BattleMoment;
