import type { Layout } from "../../../systems/board/layout/layout";
import { fold, ROW_GAP, type Folding, type Row } from "../../../systems/board/overview";

/** Any smaller and a space is too small for a finger, so the map scrolls instead. */
const SMALLEST_ZOOM = 0.27;
/** The share of a row's height that is kept, and the share of the rest that comes off its top. */
const CROP = { kept: 0.78, ofSky: 0.5 };
/** On a phone, a row holds this many times more of the trail. */
const NARROW = { width: 500, squeeze: 1.35 };

/** The game's own folding of the map, with less sky and cliff where that makes the spaces larger. */
export function foldTightly(layout: Layout, width: number, height: number): Folding {
  if (width === 0) return { zoom: 1, rows: [] };
  const fitted = fold(layout, width, height / CROP.kept);
  const isScrolling = fitted.zoom < SMALLEST_ZOOM;
  const squeeze = width < NARROW.width ? NARROW.squeeze : 1;
  const { zoom, rows } = isScrolling ? fold(layout, width * squeeze, 0) : fitted;
  const crop = ({ top, bottom, ...span }: Row): Row => {
    const cut = (bottom - top) * (1 - CROP.kept);
    return { ...span, top: Math.round(top + cut * CROP.ofSky), bottom: Math.floor(bottom - cut * (1 - CROP.ofSky)) };
  };
  const gaps = (ROW_GAP * rows.length * (1 - CROP.kept)) / height;
  return { zoom: isScrolling ? zoom / squeeze : zoom * (1 - gaps), rows: rows.map(crop) };
}
