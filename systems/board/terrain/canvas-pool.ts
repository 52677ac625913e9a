import { createPen, type Pen } from "./pen";

/** Lends two blank canvases of at least some size. What was drawn on them before is gone, with every setting. */
export type CanvasPool = (columns: number, rows: number) => [Pen, Pen];

/** Enough for a tile of a laptop's screen at twice the density. */
const KEPT = { columns: 512, rows: 1600 };

/**
 * A pool that keeps its canvases. In Chromium, a worker's first stroke on a new or transferred canvas waits for the main
 * thread, which is at its busiest just when a board's first tiles are wanted.
 */
export function createCanvasPool(): CanvasPool {
  const kept = [0, 1].map(() => createPen(KEPT.columns, KEPT.rows));
  for (const pen of kept) {
    pen.fillRect(0, 0, 1, 1);
    pen.save();
  }

  function wiped(pen: Pen, columns: number, rows: number): Pen {
    pen.restore();
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, columns, rows);
    pen.clip();
    pen.beginPath();
    pen.clearRect(0, 0, columns, rows);
    return pen;
  }

  return (columns, rows) => {
    const fits = columns <= KEPT.columns && rows <= KEPT.rows;
    const [pen, spare] = kept.map((each) => (fits ? wiped(each, columns, rows) : createPen(columns, rows)));
    return [pen, spare];
  };
}
