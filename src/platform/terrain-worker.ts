import type { Layout } from "../../systems/board/layout/layout";
import { createCanvasPool } from "../../systems/board/terrain/canvas-pool";
import type { TileRequest } from "../../systems/board/terrain/painter";
import { type Cutout, cutOut, paintTile } from "../../systems/board/terrain/tile";

const cutouts = new Map<string, Cutout>();
const canvases = createCanvasPool();
let layout: Layout;
/** Tiles go back in the order that they were asked for. */
let sent: Promise<void> = Promise.resolve();

onmessage = ({ data: order }: MessageEvent<TileRequest>) => {
  layout = order.layout ?? layout;
  for (const [key, baked] of order.props)
    cutouts.set(key, cutOut(baked, canvases(baked.image.width, baked.image.height)[0]));
  const painted = paintTile(layout, order.tile, cutouts, canvases);
  sent = sent.then(() => painted).then((bitmap) => postMessage(bitmap, { transfer: [bitmap] }), reportError);
};
