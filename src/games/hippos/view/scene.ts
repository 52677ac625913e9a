import type { EntityId, Scene } from "../../../../systems/render";
import type { Texture } from "../../../../systems/render/textures";
import type { Frame } from "../rules/frame";
import type { Setup } from "../rules/settings";
import type { Thing } from "../rules/vocabulary";
import type { Marks } from "./marks";

/** What a pond adds to its scene. It is given the frames of a match, and knows nothing of where they come from. */
export interface Pond {
  setup: Setup;
  frame?: Frame;
  marks: Marks;
  things: Map<Thing, Texture>;
  /** In the order of the setup. */
  hippos: EntityId[];
  /** What is on the water, by its number in a frame. */
  floats: Map<number, EntityId>;
  /** The layer under the floats, and their own. */
  rings: EntityId;
  pieces: EntityId;
}

/** A scene with a pond in it. */
export type PondScene = Scene & Pond;
