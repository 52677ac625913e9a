import type { Pen } from "../../systems/render/textures";
import { facet, type Corner } from "../../systems/render/shapes";

/** Fills a rectangle, with round corners if it is given their radius. */
export function block(pen: Pen, colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** Fills a circle, or an oval, around a point. */
export function disc(pen: Pen, colour: string, x: number, y: number, radiusX: number, radiusY = radiusX): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
  pen.fillStyle = colour;
  pen.fill();
}

/** Fills an SVG path. */
export function fillPath(pen: Pen, colour: string | CanvasGradient, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** Draws a line along an SVG path. */
export function strokePath(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

type ByCell<Value> = (column: number, row: number) => Value;

/** Fills a grid of four-sided tiles, row by row, given where each of its lines cross. */
export function tile(pen: Pen, columns: number, rows: number, corner: ByCell<Corner>, colour: ByCell<string>): void {
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < columns; at++) {
      facet(pen, [corner(at, row), corner(at + 1, row), corner(at + 1, row + 1), corner(at, row + 1)], colour(at, row));
    }
  }
}
