import type { Picture } from "./painting";
import type { BackgroundId } from "../cast";
import { bakery } from "../../../platform/art";
import { openStudio } from "./studio";
import { bakeLandscape } from "./view/landscape";

const SHOWN = { x: -420, y: -305, width: 720, height: 405 };

/** Paints the middle of a background, some CSS pixels wide. */
export async function paintThumbnail(background: BackgroundId, width: number): Promise<Picture> {
  const zoom = width / SHOWN.width;
  const [studio, release] = await openStudio(background, zoom);
  try {
    const landscape = await bakeLandscape(studio, background);
    const scale = zoom * bakery.resolution();
    const image = new OffscreenCanvas(Math.round(SHOWN.width * scale), Math.round(SHOWN.height * scale));
    const pen = image.getContext("2d");
    pen?.setTransform(scale, 0, 0, scale, -SHOWN.x * scale, -SHOWN.y * scale);
    if (pen) landscape(pen, SHOWN);
    return { image, width };
  } finally {
    release();
  }
}
