import { addEntity, type EntityId } from "bitecs";
import { Cover } from "../../components/view/camera";
import { add, get, type ViewWorld } from "../../components/view/component";
import { Sprite, type Texture } from "../../components/view/sprite";
import { Child, Destroyed, Transform } from "../../components/view/transform";
import type { Shot } from "./bake/baker";
import type { Scene } from "./scene";
import { bake } from "./textures";

/** How a new entity's transform differs from the plain one. `scale` is both of its scales. */
export type Placing = Partial<Transform> & { scale?: number };

/** A whole transform. Its fields are written out so that every transform has one shape, which keeps the render loop fast. */
export function transformAt(at: Placing): Transform {
  const { x = 0, y = 0, z = 0, scale = 1, scaleX = scale, scaleY = scale } = at;
  const { rotation = 0, skewX = 0, skewY = 0, alpha = 1, visible = true } = at;
  return { x, y, z, scaleX, scaleY, rotation, skewX, skewY, alpha, visible };
}

/** Makes an entity that is not drawn. */
export function spawnEntity(scene: Scene, parent = scene.root): EntityId {
  return add(scene, addEntity(scene), Child, { parent });
}

/** Makes an entity that moves, fades and sorts its children as one. */
export function spawnGroup(scene: Scene, parent = scene.root, at: Placing = {}): EntityId {
  return add(scene, spawnEntity(scene, parent), Transform, transformAt(at));
}

/** Makes an entity that shows a texture, or a shot of a model. */
export function spawnSprite(scene: Scene, parent: EntityId, picture: Texture | Shot | null, at?: Placing): EntityId {
  const texture = picture && "model" in picture ? bake(scene, picture) : picture;
  return add(scene, spawnGroup(scene, parent, at), Sprite, { texture });
}

/** Makes a sprite that is stretched over the whole screen, such as night or smog. */
export function spawnCover(scene: Scene, parent: EntityId, texture: Texture, at?: Placing): EntityId {
  return add(scene, spawnSprite(scene, parent, texture, at), Cover, {});
}

/** Has an entity go at the end of the frame, with its children, tweens and textures. Its id is then used again. */
export function destroy(scene: ViewWorld, entity: EntityId): void {
  add(scene, entity, Destroyed, {});
}

/** Moves an entity into another, in front of those with the same `z`. */
export function setParent(scene: ViewWorld, entity: EntityId, parent: EntityId): void {
  get(scene, entity, Child).parent = parent;
}

/** An entity's live transform. */
export function transformOf(scene: ViewWorld, entity: EntityId): Transform {
  return get(scene, entity, Transform);
}

/** An entity's live sprite. */
export function spriteOf(scene: ViewWorld, entity: EntityId): Sprite {
  return get(scene, entity, Sprite);
}

/** Puts an entity at a place in its parent. */
export function move(scene: ViewWorld, entity: EntityId, x: number, y: number): void {
  const transform = transformOf(scene, entity);
  transform.x = x;
  transform.y = y;
}

/** Sets an entity's scales. */
export function scale(scene: ViewWorld, entity: EntityId, x: number, y = x): void {
  const transform = transformOf(scene, entity);
  transform.scaleX = x;
  transform.scaleY = y;
}

/** Scales a sprite to a size. A model's sprite must have been baked first. */
export function stretch(scene: ViewWorld, entity: EntityId, width: number, height: number): void {
  const { texture } = spriteOf(scene, entity);
  if (texture?.bitmap) scale(scene, entity, width / texture.width, height / texture.height);
}

/** Sets how solid an entity is. */
export function fade(scene: ViewWorld, entity: EntityId, alpha: number): void {
  transformOf(scene, entity).alpha = alpha;
}

/** Shows or hides an entity. */
export function setVisible(scene: ViewWorld, entity: EntityId, visible: boolean): void {
  transformOf(scene, entity).visible = visible;
}

/** Changes a sprite's picture. */
export function setTexture(scene: ViewWorld, entity: EntityId, texture: Texture | null): void {
  spriteOf(scene, entity).texture = texture;
}
