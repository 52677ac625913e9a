import type { EntityId } from "bitecs";
import { Container, ImageSource, Sprite as PixiSprite, Texture as PixiTexture, Rectangle } from "pixi.js";
import { add, defineComponent, each, find, get, remove } from "../../components/view/component";
import { Sprite, type Texture } from "../../components/view/sprite";
import { Child, isShown, Transform } from "../../components/view/transform";
import { once, type Scene } from "./scene";

/** An entity's Pixi object, and what it was last given. */
interface Drawn {
  node: Container;
  /** The entity's own rows, kept at hand because every one is read in every frame. */
  child: { parent: EntityId } | undefined;
  sprite: Sprite | undefined;
  parent: EntityId | undefined;
  bitmap: ImageBitmap | null;
}

const Drawn = defineComponent<Drawn>();
const createUploads = () => new Map<Texture, PixiTexture>();

function upload(scene: Scene, texture: Texture | null): PixiTexture {
  if (!texture?.bitmap) return PixiTexture.EMPTY;
  const uploads = once(scene, createUploads);
  const { bitmap, resolution, width, height, originX, originY } = texture;
  const uploaded =
    uploads.get(texture) ??
    new PixiTexture({
      source: new ImageSource({ resource: bitmap, resolution }),
      orig: new Rectangle(0, 0, width, height),
      trim: new Rectangle(-originX, -originY, width, height),
    });
  uploads.set(texture, uploaded);
  return uploaded;
}

function drawnOf(scene: Scene, entity: EntityId): Drawn {
  const known = find(scene, entity, Drawn);
  if (known) return known;
  const [child, sprite] = [find(scene, entity, Child), find(scene, entity, Sprite)];
  const node = sprite ? new PixiSprite() : new Container();
  return get(scene, add(scene, entity, Drawn, { node, child, sprite, parent: undefined, bitmap: null }), Drawn);
}

/** The Pixi object that holds all of a scene. */
export function rootNodeOf(scene: Scene): Container {
  return drawnOf(scene, scene.root).node;
}

function draw(scene: Scene, entity: EntityId, transform: Transform): void {
  const drawn = drawnOf(scene, entity);
  const { node, child, sprite } = drawn;
  if (child && child.parent !== drawn.parent) drawnOf(scene, (drawn.parent = child.parent)).node.addChild(node);
  const bitmap = sprite?.texture?.bitmap ?? null;
  if (sprite && bitmap !== drawn.bitmap) (node as PixiSprite).texture = upload(scene, sprite.texture);
  drawn.bitmap = bitmap;
  // A hidden node is sorted too, or it would lose its place among those with the same z.
  node.zIndex = transform.z;
  node.visible = isShown(transform);
  if (!node.visible) return;
  // Each of Pixi's setters does nothing when it is given the value that it has.
  node.position.set(transform.x, transform.y);
  node.scale.set(transform.scaleX, transform.scaleY);
  node.skew.set(transform.skewX, transform.skewY);
  node.rotation = transform.rotation;
  node.alpha = Math.min(1, transform.alpha);
}

/** Gives each entity with a transform a Pixi object, and makes it match. No other code makes or moves one. */
export function renderSystem(scene: Scene): void {
  each(scene, Transform, draw);
}

/** Destroys an entity's Pixi object, if it has one. */
export function erase(scene: Scene, entity: EntityId): void {
  find(scene, entity, Drawn)?.node.destroy();
  remove(scene, entity, Drawn);
}

/** Destroys the Pixi textures of those textures that have been freed, or of all of them. */
export function dropUploads(scene: Scene, which: "freed" | "all"): void {
  const uploads = once(scene, createUploads);
  for (const [texture, uploaded] of uploads) {
    if (which === "freed" && texture.bitmap) continue;
    uploaded.destroy(true);
    uploads.delete(texture);
  }
}

/** Destroys all of a scene's Pixi objects, once it has left the stage. */
export function eraseAll(scene: Scene): void {
  each(scene, Drawn, erase);
  dropUploads(scene, "all");
}
