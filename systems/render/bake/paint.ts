import { type Bounds, boundsOf } from "./frame";
import type { Mesh } from "./mesh";

/** Triangles of one colour and finish. */
export interface Patch {
  triangles: Float64Array;
  /** `0xRRGGBB`. */
  colour: number;
  /** How much of the sun's shading is taken away, from 0 to 1. */
  soft: number;
  glow: boolean;
  /** A flat shape has no back to leave out. */
  twoSided: boolean;
  /** Paint lies on another patch, so it adds nothing to the shadow. */
  painted: boolean;
}

/** Work that an assembly may still do. It is spent as it goes, and what does not fit is left out. */
export interface Budget {
  pieces: number;
  triangles: number;
  overlapTests: number;
}

function doubleArea(m: Float64Array, at: number): number {
  return (m[at + 3] - m[at]) * (m[at + 7] - m[at + 1]) - (m[at + 4] - m[at + 1]) * (m[at + 6] - m[at]);
}

function overlap(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;
}

/** What is left of a polygon, a flat list of x, y, z, where `side` is not negative. */
function clip(polygon: number[], side: (x: number, y: number) => number): number[] {
  const kept: number[] = [];
  for (let to = 0, from = polygon.length - 3; to < polygon.length; from = to, to += 3) {
    const before = side(polygon[from], polygon[from + 1]);
    const after = side(polygon[to], polygon[to + 1]);
    for (let axis = 0; axis < 3 && before < 0 !== after < 0; axis++) {
      kept.push(polygon[from + axis] + ((polygon[to + axis] - polygon[from + axis]) * before) / (before - after));
    }
    if (after >= 0) kept.push(polygon[to], polygon[to + 1], polygon[to + 2]);
  }
  return kept;
}

/** The part of a face that lies behind one triangle of a mark. */
function behind(face: number[], mark: Float64Array, at: number, direction: number): number[] {
  let polygon = face;
  for (let to = at, from = at + 6; to < at + 9 && polygon.length > 0; from = to, to += 3) {
    const [x0, y0, dx, dy] = [mark[from], mark[from + 1], mark[to] - mark[from], mark[to + 1] - mark[from + 1]];
    polygon = clip(polygon, (x, y) => direction * (dx * (y - y0) - dy * (x - x0)));
  }
  return polygon;
}

/** Presses marks along z on to the front of a mesh, cutting them so that every piece lies exactly in one of its faces. */
export function press(marks: readonly Patch[], host: Float64Array, twoSided: boolean, budget: Budget): Patch[] {
  const faces: { corners: number[]; bounds: Bounds }[] = [];
  for (let at = 0; at < host.length; at += 9) {
    const area = doubleArea(host, at);
    if ((twoSided ? Math.abs(area) : area) < 1e-6) continue;
    const corners = host.subarray(at, at + 9);
    faces.push({ corners: Array.from(corners), bounds: boundsOf([corners]) });
  }
  return marks.map((mark) => {
    const pressed: Mesh = [];
    const whole = boundsOf([mark.triangles]);
    const near = (budget.overlapTests -= faces.length) > 0 ? faces.filter(({ bounds }) => overlap(bounds, whole)) : [];
    for (let at = 0; at < mark.triangles.length && budget.overlapTests > 0 && budget.triangles > 0; at += 9) {
      const area = doubleArea(mark.triangles, at);
      if (Math.abs(area) < 1e-6) continue;
      const own = boundsOf([mark.triangles.subarray(at, at + 9)]);
      budget.overlapTests -= near.length;
      for (const { corners, bounds } of near) {
        if (!overlap(bounds, own)) continue;
        const piece = behind(corners, mark.triangles, at, Math.sign(area));
        for (let next = 6; next < piece.length; next += 3, budget.triangles--) {
          pressed.push(piece[0], piece[1], piece[2]);
          for (let index = next - 3; index < next + 3; index++) pressed.push(piece[index]);
        }
      }
    }
    return { ...mark, triangles: new Float64Array(pressed), twoSided, painted: true };
  });
}
