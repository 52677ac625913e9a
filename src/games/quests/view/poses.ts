import { add, defineComponent, each, type EntityId, get, type Scene } from "../../../../systems/render";
import { setTexture, spawnSprite } from "../../../../systems/render/entities";
import { bake, type Shot, type Texture, whenBaked } from "../../../../systems/render/textures";

const Posed = defineComponent<{
  poses: readonly string[];
  shotOf(pose: string): Shot;
  textures: Record<string, Texture | undefined>;
}>();

/** A sprite with several poses. Only the first is baked now, so that the scene can be shown while the others are made. */
export function spawnPosed(
  scene: Scene,
  parent: EntityId,
  poses: readonly string[],
  shotOf: (pose: string) => Shot,
): EntityId {
  const textures = { [poses[0]]: bake(scene, shotOf(poses[0])) };
  return add(scene, spawnSprite(scene, parent, null), Posed, { poses, shotOf, textures });
}

/** Bakes every pose of every such sprite. */
export function bakeAllPoses(scene: Scene): Promise<unknown> {
  each(scene, Posed, (_, __, { poses, shotOf, textures }) => {
    for (const pose of poses) textures[pose] = bake(scene, shotOf(pose));
  });
  return whenBaked(scene);
}

/** Shows a pose, and gives its picture. The first stands in for any that is not baked yet. */
export function setPose(scene: Scene, entity: EntityId, pose: string): Texture {
  const { poses, textures } = get(scene, entity, Posed);
  const texture = textures[textures[pose]?.bitmap ? pose : poses[0]]!;
  setTexture(scene, entity, texture);
  return texture;
}
