import { posesOf } from "../../../content/model-kit";
import type { Scene } from "../../render";
import { bake, type Shot, type Texture } from "../../render/textures";

/** A model in any pose. Each is baked when it is first wanted. */
export interface Poses {
  shot: Shot;
  plain: Texture;
  others: Map<string, Texture>;
}

/** The poses of a shot, with the plain one on its way. */
export function createPoses(scene: Scene, shot: Shot): Poses {
  return { shot, plain: bake(scene, shot), others: new Map() };
}

/** The texture of a pose. The plain one stands in until it has been baked, and for any that the model lacks. */
export function inPose(scene: Scene, { shot, plain, others }: Poses, pose: string): Texture {
  if (!others.has(pose)) {
    const isKnown = pose !== "plain" && posesOf(scene.models, shot.model).includes(pose);
    others.set(pose, isKnown ? bake(scene, { ...shot, pose }) : plain);
  }
  const texture = others.get(pose);
  return texture?.bitmap ? texture : plain;
}

/** The pose of someone with nothing to do, who blinks now and then. */
export function idlePose(scene: Scene, seed: number): string {
  const isBlinking = !scene.isStill() && (scene.nowMs + seed * 1370 + 900) % (3300 + (seed % 3) * 450) < 130;
  return isBlinking ? "blink" : "plain";
}
