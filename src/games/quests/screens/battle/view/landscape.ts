import { Container, Sprite } from "pixi.js";
import type { Box, Pen, Studio } from "../../../../../../minigames/contract";
import { createBand, createCliff } from "../../../../../../minigames/kit/land";
import { type Prop, spaced, standProps } from "../../../../../../minigames/kit/props";
import type { BackgroundId } from "../../../cast";
import { PLACES } from "./places";
import { EDGE, REACH } from "./scenery";
import { paintSky } from "./skies";

/** Paints all that is visible of a background, with a pen that measures in the scene's units. */
export type Landscape = (pen: Pen, visible: Box) => void;

const CLOUD_HEIGHTS = [-250, 430, -440, 560, 860, 760, -560, 470, -380, 980, -720, 640];

/** Paints sprites that are only placed, and neither turned nor scaled. */
export function stamp(pen: Pen, node: Container, x = 0, y = 0): void {
  if (node instanceof Sprite) {
    const { source, trim } = node.texture;
    pen.drawImage(source.resource as ImageBitmap, x + node.x + trim.x, y + node.y + trim.y, trim.width, trim.height);
  }
  for (const child of node.children) stamp(pen, child, x + node.x, y + node.y);
}

function clouds(studio: Studio, cloud: string, hasClearNight = false): Prop[] {
  const shots = [0.9, 1.4].map((scale) => ({ model: "cloud", scale, colours: { cloud } }));
  return spaced(studio, -REACH, REACH, 64)
    .map((x, index): Prop => [shots[index % 2], x, CLOUD_HEIGHTS[index % CLOUD_HEIGHTS.length]])
    .filter(([, x, y]) => y > 0 || !(hasClearNight || (y > -340 && Math.abs(x) < 420)));
}

/** Bakes a background from the minigames' bands and props, to be painted flat: one picture is far cheaper to draw than hundreds. */
export async function bakeLandscape(studio: Studio, background: BackgroundId): Promise<Landscape> {
  const { sky, cloud, lip, layers } = PLACES[background];
  const written = [clouds(studio, cloud, sky.hasAurora), ...layers(studio)];
  const parts = await Promise.all(
    written.map((layer) => (Array.isArray(layer) ? standProps(studio, layer) : createBand(studio, layer))),
  );
  parts.push(createCliff(studio, EDGE, lip));
  return (pen, visible) => {
    paintSky(pen, sky, visible);
    for (const part of parts) {
      if (!(part instanceof Container)) part.resize(visible);
      stamp(pen, part instanceof Container ? part : part.root);
    }
  };
}
