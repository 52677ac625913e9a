import { times, type Vector } from "./space";

/** Triangles as a flat list, nine numbers each. Those of a solid run anticlockwise when seen from outside. */
export type Mesh = number[];

/** A level circle of points. `offset` turns it by that many steps. */
export function circle(sides: number, radius: number, y: number, offset = 0.5): Vector[] {
  return times(sides, (index) => {
    const angle = ((index + offset) / sides) * 2 * Math.PI;
    return [Math.cos(angle) * radius, y, Math.sin(angle) * radius];
  });
}

/** Four points for each one given, on a curve through them all. */
export function curve(points: readonly Vector[], closed: boolean): Vector[] {
  const count = points.length;
  const at = (index: number): Vector =>
    points[closed ? (index + count) % count : Math.max(0, Math.min(count - 1, index))];
  return times(closed ? count * 4 : count * 4 - 3, (step) => {
    const [a, b, c, d] = times(4, (offset) => at((step >> 2) + offset - 1));
    const t = (step & 3) / 4;
    const along = (i: number): number =>
      b[i] +
      (t * (c[i] - a[i] + t * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i] + t * (3 * (b[i] - c[i]) + d[i] - a[i])))) / 2;
    return [along(0), along(1), along(2)];
  });
}

/** Adds one triangle. */
export function addTriangle(mesh: Mesh, a: Vector, b: Vector, c: Vector): void {
  mesh.push(a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2]);
}

/** Cuts an outline into triangles that keep its direction, by clipping ears in the plane where it is widest. */
export function fillOutline(outline: readonly Vector[], mesh: Mesh = []): Mesh {
  const turnAbout = (axis: number, a: Vector, b: Vector, c: Vector): number => {
    const u = (axis + 1) % 3;
    const v = (axis + 2) % 3;
    return (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]);
  };
  const areas = times(3, (axis) =>
    outline.reduce((sum, point, index) => sum + turnAbout(axis, outline[0], outline.at(index - 1)!, point), 0),
  );
  const axis = areas.reduce((best, area, index) => (Math.abs(area) > Math.abs(areas[best]) ? index : best), 0);
  if (Math.abs(areas[axis]) < 1e-9) return mesh;
  const turn = (a: Vector, b: Vector, c: Vector): number => turnAbout(axis, a, b, c) * Math.sign(areas[axis]);
  const left = [...outline];
  // An outline that crosses itself may have no ear left, so the search gives up after a few rounds.
  for (let index = 0, tries = outline.length * 8; left.length > 2 && tries > 0; tries--) {
    index %= left.length;
    const [a, b, c] = [left.at(index - 1)!, left[index], left[(index + 1) % left.length]];
    const covers = (p: Vector): boolean =>
      p !== a && p !== b && p !== c && turn(a, b, p) > 1e-9 && turn(b, c, p) > 1e-9 && turn(c, a, p) > -1e-9;
    if (turn(a, b, c) > -1e-9 && !left.some(covers)) {
      addTriangle(mesh, a, b, c);
      left.splice(index, 1);
    } else index++;
  }
  return mesh;
}

function volume(m: Mesh): number {
  let sum = 0;
  for (let at = 0; at < m.length; at += 9) {
    sum += m[at] * (m[at + 4] * m[at + 8] - m[at + 5] * m[at + 7]);
    sum += m[at + 1] * (m[at + 5] * m[at + 6] - m[at + 3] * m[at + 8]);
    sum += m[at + 2] * (m[at + 3] * m[at + 7] - m[at + 4] * m[at + 6]);
  }
  return sum;
}

/** Turns every triangle to face the other way. */
export function flip(mesh: Mesh | Float64Array): void {
  for (let start = 0; start < mesh.length; start += 9) {
    for (let at = start; at < start + 3; at++) {
      const first = mesh[at];
      mesh[at] = mesh[at + 3];
      mesh[at + 3] = first;
    }
  }
}

/** A closed solid stretched over loops of equal length: the bands between them in order, then the two ends. */
export function skin(loops: readonly (readonly Vector[])[]): Mesh {
  const mesh: Mesh = [];
  for (let band = 1; band < loops.length; band++) {
    const [from, to] = [loops[band - 1], loops[band]];
    for (let index = 0; index < to.length; index++) {
      const next = (index + 1) % to.length;
      addTriangle(mesh, from[index], from[next], to[next]);
      addTriangle(mesh, from[index], to[next], to[index]);
    }
  }
  fillOutline([...loops[0]].reverse(), mesh);
  fillOutline(loops[loops.length - 1], mesh);
  if (volume(mesh) < 0) flip(mesh);
  return mesh;
}
