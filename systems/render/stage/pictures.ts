import { ImageSource, Rectangle, Sprite, Texture } from "pixi.js";
import { type Baker, type Placement, SHADOW_OPACITY, type Shot } from "../bake/baker";

/** The size of a painting in CSS pixels, and the point in it that a sprite's position stands for (else the top left). */
export type Sheet = Pick<Placement, "width" | "height"> & Partial<Placement>;

/**
 * One scene's textures. Each carries its own origin, so leave `anchor` at 0 and change a pose by setting `texture`.
 * All are backed by bitmaps in memory, which is what brings them back after a lost WebGL context.
 */
export interface Pictures {
  /** A shot's texture, with its origin at the model's foot. It is empty if the model is unknown. */
  texture(shot: Shot): Promise<Texture>;
  /** A new sprite of {@link texture}. */
  sprite(shot: Shot): Promise<Sprite>;
  /** A new sprite of a shot's shadow on the ground. Give it the same position as the model's. */
  shadow(shot: Shot): Promise<Sprite>;
  /** Paints a texture once with the 2D canvas, in CSS pixels measured from the sheet's origin. */
  paint(sheet: Sheet, draw: (pen: OffscreenCanvasRenderingContext2D) => void): Texture;
  /** Frees every texture of this set. Take the scene off the stage first. */
  release(): void;
}

/** A texture over a bitmap, whose origin is that of the placement. */
export function textureOf(
  bitmap: ImageBitmap,
  { originX, originY, resolution }: Omit<Placement, "width" | "height">,
): Texture {
  const source = new ImageSource({ resource: bitmap, resolution });
  const { width, height } = source;
  return new Texture({
    source,
    orig: new Rectangle(0, 0, width, height),
    trim: new Rectangle(-originX, -originY, width, height),
  });
}

/** An empty set of textures. Paintings are made at `paintResolution` unless their sheet gives another. */
export function createPictures(baker: Baker, paintResolution: number): Pictures {
  const shots = new Map<string, Promise<Texture>>();
  const textures: Texture[] = [];
  const paintings: ImageBitmap[] = [];
  let released = false;

  function keep(texture: Texture): Texture {
    textures.push(texture);
    return texture;
  }

  async function bake(shot: Shot, layer: "image" | "shadow"): Promise<Texture> {
    const baked = await baker.bake(shot, { urgent: true });
    const bitmap = baked[layer];
    return bitmap && !released ? keep(textureOf(bitmap, baked)) : Texture.EMPTY;
  }

  function load(shot: Shot, layer: "image" | "shadow"): Promise<Texture> {
    const key = layer + JSON.stringify(shot);
    const texture =
      shots.get(key) ??
      bake(shot, layer).catch(() => {
        shots.delete(key);
        return Texture.EMPTY;
      });
    shots.set(key, texture);
    return texture;
  }

  return {
    texture: (shot) => load(shot, "image"),
    sprite: async (shot) => new Sprite(await load(shot, "image")),
    shadow: async (shot) =>
      new Sprite({ texture: await load({ ...shot, shadow: true }, "shadow"), alpha: SHADOW_OPACITY }),
    paint({ width, height, originX = 0, originY = 0, resolution = paintResolution }, draw) {
      const pixels = (length: number): number => Math.max(1, Math.ceil(length * resolution));
      const canvas = new OffscreenCanvas(pixels(width), pixels(height));
      const pen = canvas.getContext("2d", { willReadFrequently: true });
      if (!pen || released) return Texture.EMPTY;
      pen.scale(resolution, resolution);
      pen.translate(originX, originY);
      draw(pen);
      const bitmap = canvas.transferToImageBitmap();
      paintings.push(bitmap);
      return keep(textureOf(bitmap, { originX, originY, resolution }));
    },
    release() {
      released = true;
      shots.clear();
      for (const texture of textures.splice(0)) texture.destroy(true);
      for (const bitmap of paintings.splice(0)) bitmap.close();
    },
  };
}
