import type { Texture } from "pixi.js";
import type { Models } from "../../content/model-kit";
import { SHADOW_OPACITY, type Baker, type Shot } from "../../systems/render/bake/baker";
import type { Pictures } from "../../systems/render/stage/pictures";
import type { Studio } from "../contract";

/** What a studio needs of the page. */
export interface StudioOptions extends Pick<Studio, "hero" | "random" | "isStill" | "isThrifty"> {
  baker: Baker;
  models: Models;
  /** The set that owns the textures, and frees them. */
  pictures: Pictures;
  /** CSS pixels to one scene unit, so that nothing is baked much larger or smaller than it is shown. */
  zoom: number;
  /** Device pixels to one CSS pixel. */
  resolution: number;
}

/** Makes a studio for one view. */
export function createStudio({ baker, models, pictures, zoom, resolution, ...rest }: StudioOptions): Studio {
  const shots = new Map<string, Promise<Texture>>();

  async function bake(shot: Shot): Promise<Texture> {
    const scale = (shot.scale ?? models.get(shot.model)?.view?.scale ?? 1) * zoom;
    const baked = await baker.bake({ ...shot, scale, outline: (shot.outline ?? 0) * zoom }, { urgent: true });
    const [width, height, originX, originY] = [baked.width, baked.height, baked.originX, baked.originY].map(
      (pixels) => pixels / zoom,
    );
    return pictures.paint({ width, height, originX, originY, resolution: baked.resolution * zoom }, (pen) => {
      pen.resetTransform();
      pen.globalAlpha = SHADOW_OPACITY;
      if (baked.shadow) pen.drawImage(baked.shadow, 0, 0);
      pen.globalAlpha = 1;
      pen.drawImage(baked.image, 0, 0);
    });
  }

  return {
    ...rest,
    knows: (model) => models.has(model),
    bake(shot) {
      const key = JSON.stringify(shot);
      const texture = shots.get(key) ?? bake(shot);
      shots.set(key, texture);
      return texture;
    },
    paint(width, height, draw, anchor = { x: 0, y: 0 }) {
      const sheet = {
        width,
        height,
        originX: width * anchor.x,
        originY: height * anchor.y,
        resolution: zoom * resolution,
      };
      return pictures.paint(sheet, (pen) => {
        pen.translate(-sheet.originX, -sheet.originY);
        pen.lineCap = pen.lineJoin = "round";
        draw(pen);
      });
    },
  };
}
