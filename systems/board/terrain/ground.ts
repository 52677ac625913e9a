import { type Box, clamp, hash, noise, type Point, smooth, steps, within } from "../layout/geometry";
import { backEdge, coastReach, EDGE_STEP, frontEdge, HORIZON, type Land } from "../layout/land";
import type { Layout } from "../layout/layout";
import { regionAt } from "../layout/regions";
import { between, facet, lit, type Pen, stroke, trace } from "./pen";

/** The cliff's layers from the top: thickness, the colour under land, and the colour under the ocean. Turf takes its region's. */
const STRATA = [
  [11, null, "#8FE8FA"],
  [26, "#EBA56A", "#2FB4EE"],
  [30, "#CF7F5B", "#2391E0"],
  [38, "#94608A", "#3A6FCB"],
] as const;
const ROOTS = "#7B5285";
const BLEND = 170;

/** Covers a box with uneven triangles, each a touch lighter or darker than the colour at its middle. */
export function paintFacets(pen: Pen, box: Box, size: number, colourAt: (x: number, y: number) => string): void {
  const depth = size * 0.58;
  const corner = (column: number, row: number): Point => ({
    x: (column + (row % 2) / 2 + (hash(column, row, 1) - 0.5) * 0.55) * size,
    y: (row + (hash(column, row, 2) - 0.5) * 0.55) * depth,
  });
  for (const row of steps(box.top - depth, box.bottom, depth)) {
    for (const column of steps(box.left - size * 2, box.right + size, size)) {
      const [a, b, c, d] = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      const halves =
        row % 2
          ? [
              [a, b, c],
              [a, c, d],
            ]
          : [
              [a, b, d],
              [b, c, d],
            ];
      halves.forEach(([p, q, r], half) => {
        if (Math.max(p.x, q.x, r.x) < box.left - 1 || Math.min(p.x, q.x, r.x) > box.right + 1) return;
        const colour = colourAt((p.x + q.x + r.x) / 3, (p.y + q.y + r.y) / 3);
        facet(pen, [p, q, r], lit(colour, 0.57 + (hash(column, row, 3 + half) - 0.5) * 0.22));
      });
    }
  }
}

function edgePoints({ left, right }: Box, yAt: (x: number) => number): Point[] {
  return steps(left - 2 * EDGE_STEP, right + 2 * EDGE_STEP, EDGE_STEP).map((step) => ({
    x: step * EDGE_STEP,
    y: yAt(step * EDGE_STEP),
  }));
}

/** The top of the land and the ocean, between the horizon and the cliff. */
export function surfaceOf(land: Land, box: Box): Path2D {
  return trace([...edgePoints(box, (x) => backEdge(land, x)), ...edgePoints(box, frontEdge).reverse()]);
}

function groundColour({ stretches, land }: Layout, x: number, y: number): string {
  const depth = clamp((y - HORIZON) / 400 + (noise(x / 260, y / 130, 5) - 0.5) * 0.9);
  const colourOf = (at: number): string => between(...regionAt(stretches, at).ground, depth);
  const [border] = within(stretches, x - BLEND, x + BLEND);
  const grass = border
    ? between(colourOf(border.x - 1), colourOf(border.x + 1), smooth((x - border.x + BLEND) / (2 * BLEND)))
    : colourOf(x);
  const inland = Math.min(x - land.westCoast, land.eastCoast - x) + coastReach(y);
  return between(grass, "#FFE9B5", smooth((70 - inland) / 50) * smooth((y - 360) / 60));
}

/** Paints the rock that hangs below the front edge. Under the ocean it is a slice of deep water. */
export function paintCliff(pen: Pen, { land, stretches }: Layout, box: Box): void {
  const edge = edgePoints(box, frontEdge);
  const isOcean = ({ x, y }: Point): boolean => Math.min(x - land.westCoast, land.eastCoast - x) + coastReach(y) < 0;
  const rows = [edge];
  STRATA.forEach(([thickness], layer) => {
    const roll = (index: number, purpose: number): number => hash(edge[index].x, layer, purpose) - 0.5;
    rows.push(
      rows[layer].map(({ x, y }, index) => ({
        x: x + roll(index, 0) * thickness * 0.4,
        y: y + thickness * (1 + roll(index, 1) * 0.5),
      })),
    );
  });
  const lowest = rows[STRATA.length];
  for (const { x, y } of lowest) {
    const [half, base] = [EDGE_STEP * (0.7 + hash(Math.round(x), 8) * 0.3), y - 26];
    const [tip, ridge] = [
      { x, y: y + 16 + hash(Math.round(x), 9) * 64 },
      { x: x + 10, y: base },
    ];
    facet(pen, [{ x: x - half, y: base }, ridge, tip], lit(ROOTS, 0.4));
    facet(pen, [ridge, { x: x + half, y: base }, tip], lit(ROOTS, 0.05));
  }
  for (let west = 0; west + 1 < edge.length; west++) {
    const east = west + 1;
    const light = 0.3 + clamp((edge[east].y - edge[west].y) / EDGE_STEP, -0.5, 0.5) * 0.7;
    const isWet = isOcean({ x: edge[west].x + EDGE_STEP / 2, y: edge[west].y });

    STRATA.forEach(([, rock, water], layer) => {
      const [upper, lower] = [rows[layer], rows[layer + 1]];
      const dry = rock ?? between(...regionAt(stretches, edge[west].x).ground, 0.3);
      const [colour, sun] = isWet ? [water, light + 0.2] : [dry, light];
      facet(pen, [upper[west], upper[east], lower[east]], lit(colour, sun));
      facet(pen, [upper[west], lower[east], lower[west]], lit(colour, sun - 0.09));
    });
  }
}

/** Paints the ground in the colours of its regions. */
export function paintGround(pen: Pen, layout: Layout, box: Box): void {
  pen.save();
  pen.clip(surfaceOf(layout.land, box));
  paintFacets(pen, { ...box, top: HORIZON - 20, bottom: 700 }, 62, (x, y) => groundColour(layout, x, y));
  stroke(pen, surfaceOf(layout.land, box), "#F0FFC0A0", 4);
  pen.restore();
}
