import type { Prop } from "../../../content/schema/region";
import { type Baked, SHADOW_OPACITY } from "../../render/bake/baker";
import type { Box, Point } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { type Outline, outlineOf } from "../layout/outline";
import { fitOf } from "../layout/plots";
import {
  BACKDROP_REACH,
  backdropBetween,
  fieldsBetween,
  GROVE_REACH,
  grovesBetween,
  type Placed,
} from "../layout/scatter";
import type { CanvasPool } from "./canvas-pool";
import { type TileContents, type Haze, keyOf, type Stamp } from "./contents";
import { paintCliff, paintGround, surfaceOf } from "./ground";
import { createPen, glow, type Pen } from "./pen";
import { paintRoad, paintShortcut } from "./road";
import { paintWater } from "./water";

/** A part of the world to paint: its top left corner, its size in pixels, and how many of them make one of the world's. */
export interface Tile extends Point {
  columns: number;
  rows: number;
  density: number;
  contents: TileContents;
}

/** A baked prop and what it covers. */
export type Cutout = Baked & { outline: Outline };

/** Measures a baked picture, on a blank canvas of at least its size. */
export function cutOut(baked: Baked, pen: Pen = createPen(baked.image.width, baked.image.height)): Cutout {
  const { width, height } = baked.image;
  pen.drawImage(baked.image, 0, 0);
  return { ...baked, outline: outlineOf(pen.getImageData(0, 0, width, height).data, width, baked) };
}

/** Draws a baked picture, or its shadow, with its foot on a point. */
export function drawBaked(
  pen: Pen,
  baked: Baked,
  { x, y }: Point,
  scale: number,
  layer: "image" | "shadow" = "image",
): void {
  const bitmap = baked[layer];
  if (bitmap)
    pen.drawImage(
      bitmap,
      x - baked.originX * scale,
      y - baked.originY * scale,
      baked.width * scale,
      baked.height * scale,
    );
}

/** Drains the colour, then lays a veil. `spare` keeps the tile's shape, since draining would also grey the bare sky. */
function paintHazes(pen: Pen, spare: Pen, hazes: readonly Haze[]): void {
  if (hazes.length === 0) return;
  const copy = (to: Pen, from: Pen, blending: GlobalCompositeOperation): void => {
    to.save();
    to.resetTransform();
    to.globalCompositeOperation = blending;
    to.drawImage(from.canvas, 0, 0);
    to.restore();
  };
  const lay = (to: Pen, strength: number, colour?: string): void => {
    for (const haze of hazes) {
      to.globalAlpha = strength * haze.amount;
      glow(to, haze, haze.radiusX, haze.radiusY, colour ?? haze.veil);
    }
    to.globalAlpha = 1;
  };
  copy(spare, pen, "copy");
  spare.globalCompositeOperation = "saturation";
  lay(spare, 0.75, "#808080");
  copy(pen, spare, "source-atop");
  lay(pen, 0.36);
}

/** Paints the land and everything on it that stands still. The sky is left clear, and a missing model draws nothing. */
export function paintTile(
  layout: Layout,
  tile: Tile,
  cutouts: ReadonlyMap<string, Cutout>,
  canvases: CanvasPool,
): Promise<ImageBitmap> {
  const { x, y, columns, rows, density, contents } = tile;
  const box: Box = { left: x, right: x + columns / density, top: y, bottom: y + rows / density };
  const [pen, spare] = canvases(columns, rows);
  for (const each of [pen, spare]) {
    each.setTransform(density, 0, 0, density, -x * density, -y * density);
    each.imageSmoothingQuality = "medium";
  }
  const found = new Map<Prop, Cutout | undefined>();
  const cutoutOf = (prop: Prop): Cutout | undefined => {
    if (!found.has(prop)) found.set(prop, cutouts.get(keyOf(prop)));
    return found.get(prop);
  };
  const draw = (to: Pen, props: readonly Placed[], layer?: "shadow"): void => {
    for (const placed of props) {
      const cutout = cutoutOf(placed.prop);
      if (cutout) drawBaked(to, cutout, placed, placed.scale, layer);
    }
  };
  const stamps = contents.stamps.map((stamp) => {
    const outline = cutoutOf(stamp.prop)?.outline;
    return { ...stamp, scale: outline && stamp.room ? fitOf(outline, stamp.room) : 1 };
  });
  const groves = grovesBetween(
    layout,
    box.left - GROVE_REACH,
    box.right + GROVE_REACH,
    (prop) => cutoutOf(prop)?.outline,
  );
  const backToFront = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;

  draw(pen, backdropBetween(layout, box.left - BACKDROP_REACH, box.right + BACKDROP_REACH));
  paintCliff(pen, layout, box);
  paintGround(pen, layout, box);
  paintWater(pen, layout.land, box);
  draw(pen, fieldsBetween(layout, box.left - 60, box.right + 60));

  // Shadows are merged on a layer of their own, so that two do not darken each other.
  draw(spare, [...groves, ...stamps], "shadow");
  pen.save();
  pen.clip(surfaceOf(layout.land, box));
  pen.resetTransform();
  pen.globalAlpha = SHADOW_OPACITY;
  pen.drawImage(spare.canvas, 0, 0);
  pen.restore();

  const atDepth = (depth: Stamp["depth"]): Placed[] =>
    stamps.filter((stamp) => stamp.depth === depth).sort(backToFront);
  draw(pen, [...groves, ...atDepth(undefined)].sort(backToFront));
  paintHazes(pen, spare, contents.hazes);
  draw(pen, atDepth("city"));
  paintHazes(pen, spare, contents.smogs);
  for (const shortcut of contents.shortcuts) paintShortcut(pen, shortcut, box);
  paintRoad(pen, layout, box);
  draw(pen, atDepth("clear"));
  return createImageBitmap(pen.canvas, 0, 0, columns, rows);
}
