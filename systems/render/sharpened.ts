import type { Models } from "../../content/model-kit";
import type { Baker } from "./bake/baker";

/** A baker whose pictures keep their size but hold more or fewer pixels, for a scene that is drawn at some zoom. */
export function sharpened(baker: Baker, models: Models, zoom: number): Baker {
  return {
    async bake(shot, options) {
      const scale = (shot.scale ?? models.get(shot.model)?.view?.scale ?? 1) * zoom;
      const baked = await baker.bake({ ...shot, scale, outline: shot.outline && shot.outline * zoom }, options);
      const [width, height, originX, originY] = [baked.width, baked.height, baked.originX, baked.originY].map(
        (length) => length / zoom,
      );
      return { ...baked, width, height, originX, originY, resolution: baked.resolution * zoom };
    },
  };
}
