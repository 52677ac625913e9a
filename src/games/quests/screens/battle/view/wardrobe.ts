import type { Texture } from "pixi.js";
import type { Studio } from "../../../../../../minigames/contract";
import type { Shot } from "../../../../../../systems/render/bake/baker";

/** One figure's pictures, by pose. */
export interface Wardrobe {
  /** The first pose stands in for any that is not baked yet. */
  textureOf(pose: string): Texture;
  bakeTheRest(): Promise<unknown>;
}

/** Bakes only the first pose, so that the scene can be shown while the others are made. */
export async function openWardrobe(
  studio: Studio,
  poses: readonly string[],
  shotOf: (pose: string) => Shot,
): Promise<Wardrobe> {
  const first = await studio.bake(shotOf(poses[0]));
  const textures = new Map<string, Texture>();
  return {
    textureOf: (pose) => textures.get(pose) ?? first,
    bakeTheRest: () => Promise.all(poses.map(async (pose) => textures.set(pose, await studio.bake(shotOf(pose))))),
  };
}
