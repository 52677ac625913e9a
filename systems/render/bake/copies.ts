import type { Part } from "../../../content/schema/model";
import { add, compose, IDENTITY, type Matrix, placing, type Vector } from "./space";

/** One appearance of a part. */
export interface Copy {
  matrix: Matrix;
  /** Which of the part's `repeat` it is. */
  step: number;
  /** Differs between copies, but not between mirror images. */
  variety: number;
}

const ORIGIN: Vector = [0, 0, 0];
const ACROSS_X = placing(ORIGIN, ORIGIN, [-1, 1, 1]);
const ACROSS_Z = placing(ORIGIN, ORIGIN, [1, 1, -1]);
const MIRRORS = {
  none: [IDENTITY],
  x: [IDENTITY, ACROSS_X],
  z: [IDENTITY, ACROSS_Z],
  xz: [IDENTITY, ACROSS_X, ACROSS_Z, compose(ACROSS_X, ACROSS_Z)],
};

/** Places a part in its parent: scaled, turned and moved, then repeated, then copied, then mirrored. */
export function* copiesOf({ at, turn, scale, repeat, copies, mirror }: Part): Generator<Copy> {
  const own = placing(at, turn, scale);
  const { count, move = ORIGIN, turn: twist = ORIGIN, scale: growth = 1 } = repeat ?? { count: 1 };
  for (let step = 0; step < count; step++) {
    const stepping = step ? placing(add(ORIGIN, move, step), add(ORIGIN, twist, step)) : IDENTITY;
    const repeated = step ? compose(stepping, compose(own, placing(ORIGIN, ORIGIN, growth ** step))) : own;
    for (let index = 0; index < (copies?.length ?? 1); index++) {
      const copy = copies?.[index];
      const copied = copy ? compose(placing([copy[0], copy[1], copy[2]], ORIGIN, copy[3]), repeated) : repeated;
      for (const side of MIRRORS[mirror ?? "none"]) {
        yield { matrix: compose(side, copied), step, variety: step + index * count };
      }
    }
  }
}
