import type { Point } from "../../../components/geometry";

export type { Point };

/** An upright rectangle. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A number held within bounds. */
export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}

/** The number that lies `amount` of the way from one to another. */
export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** A number brought into the range from 0 up to `span`, as if that went round. */
export function wrap(value: number, span: number): number {
  return ((value % span) + span) % span;
}

/** From 0 to 1, starting and stopping gently. */
export function smooth(amount: number): number {
  const held = clamp(amount);
  return held * held * (3 - 2 * held);
}

/** A fixed number from 0 up to 1 for some whole numbers, so that any part of the world can be worked out alone. */
export function hash(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1) ^ Math.imul(c + 0x79b9, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Rolling noise from 0 to 1, with about one bump to each whole step. */
export function noise(x: number, y: number, seed: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const across = (at: number): number => mix(hash(column, at, seed), hash(column + 1, at, seed), smooth(x - column));
  return mix(across(row), across(row + 1), smooth(y - row));
}

/** Whether two boxes share any area. */
export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** A box given from a foot, scaled and stood on a point. */
export function boxAt({ x, y }: Point, { left, right, top, bottom }: Box, scale = 1): Box {
  return { left: x + left * scale, right: x + right * scale, top: y + top * scale, bottom: y + bottom * scale };
}

/** In a list that runs west to east, the index of the first item at or past `x`. */
export function firstFrom(items: readonly { x: number }[], x: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].x < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items of a west-to-east list that lie between two places. */
export function within<Item extends { x: number }>(items: readonly Item[], left: number, right: number): Item[] {
  return items.slice(firstFrom(items, left), firstFrom(items, right));
}

/** The whole numbers whose multiples of `step` reach from `from` to `to`, both ends covered. */
export function steps(from: number, to: number, step: number): number[] {
  const first = Math.floor(from / step);
  return Array.from({ length: Math.ceil(to / step) - first + 1 }, (_, index) => first + index);
}
