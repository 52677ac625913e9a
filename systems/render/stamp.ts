import type { EntityId } from "bitecs";
import { entitiesWith, find, get } from "../../components/view/component";
import { Sprite, type Texture } from "../../components/view/sprite";
import { Child, isShown, Transform } from "../../components/view/transform";
import type { Scene } from "./scene";
import type { Pen } from "./textures";

/** Draws a texture into a painting, with its origin at a place. */
export function stamp(pen: Pen, { bitmap, originX, originY, width, height }: Texture, x = 0, y = 0): void {
  if (bitmap) pen.drawImage(bitmap, x - originX, y - originY, width, height);
}

/** Draws the sprites in an entity into a painting, even if it is hidden itself. They are placed, but not turned or scaled. */
export function stampEntity(pen: Pen, scene: Scene, entity: EntityId, left = 0, top = 0): void {
  const { x, y } = get(scene, entity, Transform);
  const texture = find(scene, entity, Sprite)?.texture;
  if (texture) stamp(pen, texture, left + x, top + y);
  const children = entitiesWith(scene, Transform)
    .filter((other) => find(scene, other, Child)?.parent === entity && isShown(get(scene, other, Transform)))
    .sort((one, other) => get(scene, one, Transform).z - get(scene, other, Transform).z);
  for (const child of children) stampEntity(pen, scene, child, left + x, top + y);
}
