/** A part of a bitmap and where it goes: `bounds` under the matrix `a` to `y`, in pixels of the canvas. */
export interface Stroke {
  bitmap: ImageBitmap;
  /** In pixels of the bitmap, once multiplied by `resolution`. */
  frame: { x: number; y: number; width: number; height: number };
  resolution: number;
  bounds: { minX: number; minY: number; maxX: number; maxY: number };
  a: number;
  b: number;
  c: number;
  d: number;
  x: number;
  y: number;
}

/** Draws a stroke, on a canvas whose corner is at `left` and `top` of the one that it is meant for. */
export function trace(pen: CanvasDrawImage & CanvasTransform, s: Stroke, left = 0, top = 0): void {
  const { frame, resolution: r, bounds } = s;
  const { minX, minY, maxX, maxY } = bounds;
  pen.setTransform(s.a, s.b, s.c, s.d, s.x - left, s.y - top);
  // prettier-ignore
  pen.drawImage(s.bitmap, frame.x * r, frame.y * r, frame.width * r, frame.height * r, minX, minY, maxX - minX, maxY - minY);
}

/** Puts in `box` the whole pixels that a stroke touches. */
export function measure({ bounds: { minX, minY, maxX, maxY }, a, b, c, d, x, y }: Stroke, box: Stroke["bounds"]): void {
  box.minX = Math.floor(x + Math.min(a * minX, a * maxX) + Math.min(c * minY, c * maxY));
  box.maxX = Math.ceil(x + Math.max(a * minX, a * maxX) + Math.max(c * minY, c * maxY));
  box.minY = Math.floor(y + Math.min(b * minX, b * maxX) + Math.min(d * minY, d * maxY));
  box.maxY = Math.ceil(y + Math.max(b * minX, b * maxX) + Math.max(d * minY, d * maxY));
}

/** Whether two places differ by no more than rounding, as when a child undoes its parent's move. */
export const isNear = (one: number, other: number): boolean => Math.abs(one - other) < 0.001;

/** Whether a stroke's pixels already fall on the canvas's own. */
export function isPlainCopy({ frame, resolution, bounds, a, b, c, d, x, y }: Stroke): boolean {
  const left = x + a * bounds.minX;
  const top = y + d * bounds.minY;
  return (
    b === 0 &&
    c === 0 &&
    isNear(a * (bounds.maxX - bounds.minX), frame.width * resolution) &&
    isNear(d * (bounds.maxY - bounds.minY), frame.height * resolution) &&
    isNear(left, Math.round(left)) &&
    isNear(top, Math.round(top))
  );
}

/** Whether two strokes differ at most in where they are. */
export function hasSameShape(known: Stroke, { bitmap, frame, bounds, a, b, c, d }: Stroke): boolean {
  const isSamePicture = known.bitmap === bitmap && known.frame === frame;
  const isSameCorner = known.bounds.minX === bounds.minX && known.bounds.minY === bounds.minY;
  return isSamePicture && isSameCorner && known.a === a && known.b === b && known.c === c && known.d === d;
}

/** Makes one stroke like another, field by field, since this runs for many sprites in every frame. */
export function note(known: Stroke, stroke: Stroke): void {
  known.bitmap = stroke.bitmap;
  known.frame = stroke.frame;
  known.bounds.minX = stroke.bounds.minX;
  known.bounds.minY = stroke.bounds.minY;
  known.a = stroke.a;
  known.b = stroke.b;
  known.c = stroke.c;
  known.d = stroke.d;
  known.x = stroke.x;
  known.y = stroke.y;
}
