import { closeScene, createScene } from "../../../../../systems/render";
import { whenBaked } from "../../../../../systems/render/textures";
import { baker, bakery } from "../../../../platform/art";
import type { BackgroundId } from "../../rules/cast";
import { bakeLandscape } from "../../view/landscape";
import type { Picture } from "./painting";

const SHOWN = { x: -370, y: -305, width: 592, height: 333 };

/** Smaller than this, cracks show between the ground's facets. */
const SMALLEST_ZOOM = 0.6;

/** Paints the middle of a background, some CSS pixels wide. */
export async function paintThumbnail(background: BackgroundId, width: number): Promise<Picture> {
  const zoom = width / SHOWN.width;
  const { models, resolution } = bakery;
  const sharpness = Math.max(SMALLEST_ZOOM, zoom);
  const scene = createScene({ seed: background, baker, models: models(), sharpness, resolution, isStill: () => true });
  try {
    const landscape = bakeLandscape(scene, background);
    await whenBaked(scene);
    const scale = zoom * resolution();
    const image = new OffscreenCanvas(Math.round(SHOWN.width * scale), Math.round(SHOWN.height * scale));
    const pen = image.getContext("2d");
    if (!pen) throw new Error("There is no 2D canvas.");
    pen.imageSmoothingQuality = "high";
    pen.setTransform(scale, 0, 0, scale, -SHOWN.x * scale, -SHOWN.y * scale);
    landscape(pen, SHOWN);
    return { image, width };
  } finally {
    closeScene(scene);
  }
}
