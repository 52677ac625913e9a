import { commitRemovals, type EntityId, removeEntity } from "bitecs";
import { each, entitiesWith, find, has } from "../../components/view/component";
import { TextureOwner } from "../../components/view/sprite";
import { Child, Destroyed } from "../../components/view/transform";
import { destroy } from "./entities";
import { dropUploads, erase } from "./render";
import type { Scene } from "./scene";
import { cacheOf, free } from "./textures";
import { stopTweens } from "./tween";

function goWithAncestor(scene: Scene, entity: EntityId): void {
  for (let above = find(scene, entity, Child); above; above = find(scene, above.parent, Child)) {
    if (has(scene, above.parent, Destroyed)) return destroy(scene, entity);
  }
}

function dispose(scene: Scene, entity: EntityId): void {
  stopTweens(scene, entity);
  erase(scene, entity);
  for (const texture of find(scene, entity, TextureOwner)?.textures ?? []) free(scene, texture);
  for (const { rows } of scene.stores.values()) rows[entity] = undefined;
  removeEntity(scene, entity);
}

/** Removes each entity that has been destroyed, with all that it holds, and lets go of the textures that have been freed. */
export function disposeSystem(scene: Scene): void {
  if (entitiesWith(scene, Destroyed).length > 0) {
    each(scene, Child, goWithAncestor);
    each(scene, Destroyed, dispose);
    commitRemovals(scene);
  }
  const cache = cacheOf(scene);
  if (cache.hasFreed) dropUploads(scene, "freed");
  cache.hasFreed = false;
}
