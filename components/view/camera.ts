import { defineComponent } from "./component";
import type { Box } from "../geometry";

/** What the screen shows of a scene, in the scene's units. */
export interface Camera extends Box {
  /** CSS pixels to one unit. */
  zoom: number;
}

/** On a child of the root that does not scroll: its own x of 0 stays at the screen's left edge. */
export const Pinned = defineComponent();

/** On a sprite that is stretched over the whole screen. Its parents must be where the root is. */
export const Cover = defineComponent();
