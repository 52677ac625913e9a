import type { Models } from "../../../content/model-kit";
import type { Prop } from "../../../content/schema/region";
import type { Baked, Baker, Shot } from "../../render/bake/baker";
import { clamp } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { propsNear } from "../layout/scatter";
import { keyOf } from "./contents";
import type { Tile } from "./tile";

/** A tile for the terrain worker to paint, with whatever it has not been sent before. */
export interface TileRequest {
  tile: Tile;
  layout?: Layout;
  props: [key: string, baked: Baked][];
}

/** Paints orders off the main thread, one after another. */
export interface TileWorker {
  paint(order: TileRequest): Promise<ImageBitmap>;
  close(): void;
}

/** Paints a tile of one board. */
export type Painter = (tile: Tile) => Promise<ImageBitmap>;

/** The shot of a prop, whose scale multiplies its model's own. */
export function shotOf(models: Models, { model, scale = 1, yaw, colours }: Prop): Shot {
  return { model, scale: scale * (models.get(model)?.view?.scale ?? 1), yaw, colours };
}

/** How much larger than life a board's pictures are baked, at a camera's zoom. */
export const magnificationAt = (zoom: number): number => clamp(Math.round(zoom * 4) / 4, 1, 2);

/** A painter that bakes each tile's props when they are first needed, and sends each to the worker once. */
export function createPainter(layout: Layout, models: Models, baker: Baker, worker: TileWorker): Painter {
  const sent = new Set<string>();
  let hasLayout = false;

  async function paint(tile: Tile): Promise<ImageBitmap> {
    const scattered = propsNear(layout, tile.x, tile.x + tile.columns / tile.density);
    const needed = [...tile.contents.stamps.map(({ prop }) => prop), ...scattered].filter(({ model }) =>
      models.has(model),
    );
    const unsent = [...new Map(needed.map((prop) => [keyOf(prop), prop]))].filter(([key]) => !sent.has(key));
    const baked = await Promise.allSettled(
      unsent.map(([, prop]) => baker.bake({ ...shotOf(models, prop), shadow: true })),
    );
    const props = baked.flatMap((result, index): TileRequest["props"] =>
      result.status === "fulfilled" && !sent.has(unsent[index][0]) ? [[unsent[index][0], result.value]] : [],
    );
    for (const [key] of props) sent.add(key);
    const order = { tile, props, layout: hasLayout ? undefined : layout };
    hasLayout = true;
    return worker.paint(order);
  }

  return paint;
}
