import { defineComponent } from "./component";
import type { Size } from "../geometry";

/** A picture, measured in scene units. Its origin is the point, from its top left corner, that a sprite is placed by. */
export interface Texture extends Size {
  /** Null until it has been baked, and again once it has been freed. */
  bitmap: ImageBitmap | null;
  originX: number;
  originY: number;
  /** Pixels of the bitmap to one unit. */
  resolution: number;
}

/** The picture that an entity shows. */
export interface Sprite {
  texture: Texture | null;
}

/** On an entity that shows a picture. */
export const Sprite = defineComponent<Sprite>();

/** The textures that are freed with an entity. */
export const TextureOwner = defineComponent<{ textures: Texture[] }>();
