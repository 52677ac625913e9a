import type { Shape } from "../../../content/schema/model";
import { addTriangle, circle, curve, fillOutline, type Mesh } from "./mesh";
import { add, DEGREE, times, unit, type Vector } from "./space";

function sheet({ points, smooth }: Shape<"sheet">): Mesh {
  const outline = points.map(([x, y, z = 0]): Vector => [x, y, z]);
  return fillOutline(smooth ? curve(outline, true) : outline);
}

function oval({ size, arc, sides = 20, star = 1 }: Shape<"oval">): Mesh {
  const [width, height] = typeof size === "number" ? [size, size] : size;
  const [from, to] = arc ?? [90, 450];
  return fillOutline(
    times(arc ? sides + 1 : sides, (index) => {
      const angle = (from + ((to - from) * index) / sides) * DEGREE;
      const out = index % 2 ? star : 1;
      return [Math.cos(angle) * width * out, Math.sin(angle) * height * out, 0];
    }),
  );
}

function line({ points, width, smooth }: Shape<"line">): Mesh {
  const corners = points.map(([x, y]): Vector => [x, y, 0]);
  const path = smooth ? curve(corners, false) : corners;
  const end = path.length - 1;
  const mesh: Mesh = [];
  const sideOf = (from: number, to: number): Vector => {
    const [x, y] = unit(add(path[Math.min(end, to)], path[Math.max(0, from)], -1));
    return [(-y * width) / 2, (x * width) / 2, 0];
  };
  for (let index = 0; index < end; index++) {
    const start = sideOf(smooth ? index - 1 : index, index + 1);
    const finish = sideOf(index, smooth ? index + 2 : index + 1);
    const [from, to] = [path[index], path[index + 1]];
    addTriangle(mesh, add(from, start), add(from, start, -1), add(to, finish, -1));
    addTriangle(mesh, add(from, start), add(to, finish, -1), add(to, finish));
  }
  for (const [x, y] of smooth ? [path[0], path[end]] : path) {
    const dot = circle(10, width / 2, 0).map(([across, , up]): Vector => [x + across, y + up, 0]);
    fillOutline(dot, mesh);
  }
  return mesh;
}

/** The mesh of each flat shape. They face the viewer and can be seen from both sides. */
export const FLATS = { sheet, oval, line };
