import { createRandom } from "../../../../../components/random";
import type { Studio } from "../../../../../minigames/contract";
import { createStudio } from "../../../../../minigames/kit/studio";
import { createPictures } from "../../../../../systems/render/stage/pictures";
import { bakery } from "../../../../platform/art";
import { loadBundle } from "../../../../platform/content";
import { isStill } from "../../../../platform/settings";
import { createCastBaker } from "./baker";

/** A studio with textures and a cache of its own, and the function that frees them. */
export async function openStudio(seed: string, zoom: number, isThrifty?: () => boolean): Promise<[Studio, () => void]> {
  await loadBundle("cast", "scenery");
  const baker = createCastBaker();
  const [models, resolution] = [bakery.models(), bakery.resolution()];
  const pictures = createPictures(baker, resolution);
  const random = createRandom(seed);
  const options = { baker, pictures, models, hero: "avatar", random, isStill, isThrifty, zoom, resolution };
  return [createStudio(options), pictures.release];
}
