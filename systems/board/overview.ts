import type { Baker } from "../render/bake/baker";
import { type Box, clamp, mix, type Point, within } from "./layout/geometry";
import type { Layout } from "./layout/layout";
import { lookOf, paintFace, paintPlate } from "./space-look";
import { contentsOf, type MapState } from "./terrain/contents";
import type { Painter } from "./terrain/painter";
import type { Pen } from "./terrain/pen";
import { drawBaked } from "./terrain/tile";

/** One row of the whole map: a part of the world. */
export type Row = Box;

/** A board that can be painted, whether or not a game is on it. */
export type PaintedBoard = MapState & { baker: Baker; paint: Painter };

/** The world folded into rows that read like the lines of a page. */
export interface Folding {
  zoom: number;
  rows: Row[];
}

/** CSS pixels between two rows. */
export const ROW_GAP = 10;

/** A row shows at least the land, and as much of the sky and the cliff as the page has room for. */
const LEAST = { top: 90, bottom: 690 };
const MOST = { top: -90, bottom: 770 };
const ROW_HEIGHT = LEAST.bottom - LEAST.top;
const OCEAN_SHOWN = 340;
/** Any smaller and a space's shape cannot be told, so a longer board scrolls at a size where numbers can be read. */
const SMALLEST_ZOOM = 0.18;
const SCROLLING_ZOOM = 0.38;
const NUMBERED_ZOOM = 0.3;
const LARGEST_ZOOM = 0.7;
const MOST_FITTED_ROWS = 8;
const SPACE_SCALE = 1.15;

/** Where rows may end: between two spaces, and not through a city or a boss. */
function cutsOf({ trail: { spaces }, cities, sites }: Layout): number[] {
  const isClear = (x: number): boolean =>
    within(cities, x - 125, x + 125).length === 0 && !within(sites, x - 70, x + 70).some(({ isBoss }) => isBoss);
  const all = spaces.slice(1).map(({ x }, index) => Math.round((x + spaces[index].x) / 2));
  const clear = all.filter(isClear);
  return clear.length * 4 > all.length ? clear : all;
}

type Span = Pick<Box, "left" | "right">;

/** Fills each row with as much as fits in a width. */
function spansUpTo(cuts: readonly number[], whole: Span, width: number): Span[] {
  const spans: Span[] = [];
  let left = whole.left;
  cuts.forEach((cut, index) => {
    if ((cuts[index + 1] ?? whole.right) - left <= width) return;
    spans.push({ left, right: cut });
    left = cut;
  });
  return [...spans, { left, right: whole.right }];
}

/** The narrowest rows that hold everything in no more than `count` of them. */
function spansOf(cuts: readonly number[], whole: Span, count: number): Span[] {
  let [tooNarrow, enough] = [0, whole.right - whole.left];
  while (enough - tooNarrow > 4) {
    const width = (tooNarrow + enough) / 2;
    if (spansUpTo(cuts, whole, width).length > count) tooNarrow = width;
    else enough = width;
  }
  return spansUpTo(cuts, whole, enough);
}

/** Folds a board into the rows that show it largest in a box of the page. */
export function fold(layout: Layout, width: number, height: number): Folding {
  const { spaces } = layout.trail;
  const whole = { left: spaces[0].x - OCEAN_SHOWN, right: spaces[spaces.length - 1].x + OCEAN_SHOWN };
  const cuts = cutsOf(layout);
  const widest = (spans: Span[]): number => Math.max(...spans.map(({ left, right }) => right - left));
  const heightEach = (spans: Span[]): number => (height + ROW_GAP) / spans.length - ROW_GAP;
  let { spans, zoom } = Array.from({ length: MOST_FITTED_ROWS }, (_, index) => spansOf(cuts, whole, index + 1))
    .map((each) => ({ spans: each, zoom: Math.min(LARGEST_ZOOM, width / widest(each), heightEach(each) / ROW_HEIGHT) }))
    .reduce((best, next) => (next.zoom > best.zoom ? next : best));
  if (zoom < SMALLEST_ZOOM) {
    spans = spansUpTo(cuts, whole, width / SCROLLING_ZOOM);
    zoom = Math.min(LARGEST_ZOOM, width / widest(spans));
  }
  // The first and last rows take in more ocean, to be as wide as the others.
  const [first, last, full] = [spans[0], spans[spans.length - 1], widest(spans)];
  first.left = first.right - full;
  last.right = last.left + full;
  const spare = clamp((heightEach(spans) / zoom - ROW_HEIGHT) / (MOST.bottom - MOST.top - ROW_HEIGHT));
  const [top, bottom] = [mix(LEAST.top, MOST.top, spare), mix(LEAST.bottom, MOST.bottom, spare)];
  return { zoom, rows: spans.map((span) => ({ ...span, top, bottom })) };
}

/** Paints a row of the map, with its spaces, over the whole of a canvas. */
export async function paintRow(board: PaintedBoard, row: Row, zoom: number, pen: Pen): Promise<void> {
  const { width: columns, height: rows } = pen.canvas;
  const density = columns / (row.right - row.left);
  const spaces = board.layout.trail.spaces
    .map((point, index) => ({ ...point, space: index + 1 }))
    .filter(({ x }) => x > row.left && x < row.right)
    .map((each) => ({ ...each, look: lookOf(board, each.space) }));
  const [land, ...shapes] = await Promise.all([
    board.paint({
      x: row.left,
      y: row.top,
      columns,
      rows,
      density,
      contents: contentsOf(board, row.left, row.right, true),
    }),
    ...spaces.map(({ look }) => board.baker.bake(look.shot).catch(() => undefined)),
  ]);
  const moveTo = ({ x, y }: Point, scale: number): void =>
    pen.setTransform(density * scale, 0, 0, density * scale, (x - row.left) * density, (y - row.top) * density);
  // The page may have been resized since, and then a newer painting is on its way.
  if (pen.canvas.width !== columns || pen.canvas.height !== rows) return land.close();
  pen.resetTransform();
  pen.clearRect(0, 0, columns, rows);
  pen.drawImage(land, 0, 0);
  land.close();
  pen.imageSmoothingQuality = "high";
  spaces.forEach((each, index) => {
    const shape = shapes[index];
    moveTo(each, SPACE_SCALE);
    if (shape) drawBaked(pen, shape, { x: 0, y: 0 }, 1);
    paintFace(pen, each.look);
  });
  if (zoom < NUMBERED_ZOOM) return;
  for (const { x, y, space } of spaces) {
    moveTo({ x, y: y + 22 + 10 / zoom }, 0.82 / zoom);
    paintPlate(pen, space);
  }
}
