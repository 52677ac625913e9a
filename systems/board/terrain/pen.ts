import { blend, parseColour, shade } from "../../render/bake/light";
import type { Point } from "../layout/geometry";

/** A 2D canvas to paint with, on the page or in a worker. */
export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** `0xRRGGBB` as CSS. */
export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** A colour as the one sun lights it. */
export function lit(colour: string, light: number): string {
  return css(shade(parseColour(colour), light));
}

/** The colour that lies `amount` of the way from one to another. */
export function between(from: string, to: string, amount: number): string {
  return css(blend(parseColour(from), parseColour(to), amount));
}

/** A path through some points. */
export function trace(points: readonly Point[], path = new Path2D()): Path2D {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  return path;
}

/** Strokes a path with round ends and corners. */
export function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(path);
}

/** Fills a polygon, a hair wider than it is, so that no background shows between two that meet. */
export function facet(pen: Pen, points: readonly Point[], colour: string): void {
  const path = trace(points);
  path.closePath();
  pen.fillStyle = colour;
  pen.fill(path);
  stroke(pen, path, colour, 0.9);
}

/** Fills an oval. */
export function oval(pen: Pen, x: number, y: number, radiusX: number, radiusY: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
  pen.fill();
}

/** Fills an oval that fades away towards its edge. */
export function glow(pen: Pen, { x, y }: Point, radiusX: number, radiusY: number, colour: string): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(radiusX, radiusY);
  const fading = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  ["FF", "F2", "C4", "58", "00"].forEach((alpha, stop) => fading.addColorStop(stop / 4, colour + alpha));
  pen.fillStyle = fading;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

/** Even steps of colour from one height to another. */
export function ramp(pen: Pen, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A blank canvas in memory rather than on the GPU: it survives a lost context, and reads back at once. */
export function createPen(columns: number, rows: number): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser cannot paint off the page.");
  return pen;
}
