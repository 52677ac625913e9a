/** A point or a direction: x right, y up, z towards the viewer. */
export type Vector = readonly [number, number, number];

/** An affine transform, as three rows of four. */
export type Matrix = readonly number[];

/** Radians in a degree. */
export const DEGREE = Math.PI / 180;

/** The transform that changes nothing. */
export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

/** A list made by calling `make` with 0, 1, 2 and so on. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** One number as the same along each axis. */
export function triple(size: number | Vector): Vector {
  return typeof size === "number" ? [size, size, size] : size;
}

/** `a` plus `amount` times `b`. */
export function add(a: Vector, b: Vector, amount = 1): Vector {
  return [a[0] + b[0] * amount, a[1] + b[1] * amount, a[2] + b[2] * amount];
}

/** The cross product. */
export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** The same direction with a length of one. */
export function unit([x, y, z]: Vector): Vector {
  const length = Math.hypot(x, y, z) || 1;
  return [x / length, y / length, z / length];
}

/** The transform that does `inner` and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  if (outer === IDENTITY) return inner;
  const both = [...outer];
  for (let row = 0; row < 12; row += 4) {
    for (let column = 0; column < 4; column++) {
      both[row + column] =
        outer[row] * inner[column] + outer[row + 1] * inner[column + 4] + outer[row + 2] * inner[column + 8];
    }
    both[row + 3] += outer[row + 3];
  }
  return both;
}

/** Scales, then turns about x, z and y in that order, then moves to `at`. */
export function placing(at: Vector = [0, 0, 0], turn: Vector = [0, 0, 0], scale: number | Vector = 1): Matrix {
  const [width, height, depth] = triple(scale);
  const cosX = Math.cos(turn[0] * DEGREE);
  const cosY = Math.cos(turn[1] * DEGREE);
  const cosZ = Math.cos(turn[2] * DEGREE);
  const sinX = Math.sin(turn[0] * DEGREE);
  const sinY = Math.sin(turn[1] * DEGREE);
  const sinZ = Math.sin(turn[2] * DEGREE);
  // prettier-ignore
  return [
    cosY * cosZ * width, (sinY * sinX - cosY * sinZ * cosX) * height, (sinY * cosX + cosY * sinZ * sinX) * depth, at[0],
    sinZ * width, cosZ * cosX * height, -cosZ * sinX * depth, at[1],
    -sinY * cosZ * width, (cosY * sinX + sinY * sinZ * cosX) * height, (cosY * cosX - sinY * sinZ * sinX) * depth, at[2],
  ];
}

/** Whether a transform turns a left hand into a right one. */
export function isMirrored(m: Matrix): boolean {
  const [x, y, z] = cross([m[0], m[1], m[2]], [m[4], m[5], m[6]]);
  return x * m[8] + y * m[9] + z * m[10] < 0;
}

/** A flat list of x, y, z, transformed. */
export function transformAll(m: Matrix, points: ArrayLike<number>): Float64Array {
  const moved = new Float64Array(points.length);
  for (let at = 0; at < points.length; at += 3) {
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    moved[at] = m[0] * x + m[1] * y + m[2] * z + m[3];
    moved[at + 1] = m[4] * x + m[5] * y + m[6] * z + m[7];
    moved[at + 2] = m[8] * x + m[9] * y + m[10] * z + m[11];
  }
  return moved;
}

/** Numbers from 0 to 1 that are the same for the same seed. */
export function seeded(seed: number): () => number {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
