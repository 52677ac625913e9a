import type { Shape } from "../../../content/schema/model";
import { circle, curve, type Mesh, skin } from "./mesh";
import { add, cross, DEGREE, seeded, times, triple, unit, type Vector } from "./space";

function rectangle(width: number, depth: number, y: number): Vector[] {
  return times(4, (corner) => [(corner % 3 ? width : -width) / 2, y, (corner > 1 ? depth : -depth) / 2]);
}

function box({ size: [width, height, depth], taper = 1 }: Shape<"box">): Mesh {
  return skin([rectangle(width, depth, 0), rectangle(width * taper, depth * taper, height)]);
}

function roof({ size: [width, height, depth] }: Shape<"roof">): Mesh {
  return skin([rectangle(width, depth, 0), rectangle(width, 0, height)]);
}

function pebble({ size, round = 3 }: Shape<"pebble">): Mesh {
  const radius = Math.min(round, ...size.map((length) => length / 2));
  const corner = [1, 30, 60, 89];
  const push = (part: number, axis: number): number => part * radius + Math.sign(part) * (size[axis] / 2 - radius);
  return skin(
    [...corner, 91, 120, 150, 179].map((down) =>
      times(16, (index) => {
        const around = ((index >> 2) * 90 + corner[index & 3]) * DEGREE;
        const out = Math.sin(down * DEGREE);
        return [push(Math.cos(around) * out, 0), push(Math.cos(down * DEGREE), 1), push(Math.sin(around) * out, 2)];
      }),
    ),
  );
}

function cylinder({ size: [radius, height, top = radius], sides = 10 }: Shape<"cylinder">): Mesh {
  return skin([circle(sides, radius, 0), circle(sides, top, height)]);
}

function cone({ size: [radius, height], sides = 10 }: Shape<"cone">): Mesh {
  return skin([circle(sides, radius, 0), circle(sides, 0, height)]);
}

function ball({ size, sides = 12, arc = 180, square = 0, taper = 1 }: Shape<"ball">): Mesh {
  const [width, height, depth] = triple(size);
  const rows = Math.ceil((sides * 0.7 * arc) / 180);
  const power = 2 / (1 - square);
  const swell = ([x, y, z]: Vector): Vector => {
    const out = square ? (Math.abs(x) ** power + Math.abs(y) ** power + Math.abs(z) ** power) ** (-1 / power) : 1;
    const girth = out * (1 + ((taper - 1) / (taper + 1)) * y);
    return [x * width * girth, y * height * out, z * depth * girth];
  };
  const downs = times(rows + 1, (row) => (row / rows) * arc * DEGREE);
  return skin(downs.map((down) => circle(sides, Math.sin(down), Math.cos(down)).map(swell)));
}

function blob({ size, sides = 8, seed = 1, rough = 0.16 }: Shape<"blob">, copy: number): Mesh {
  const [width, height, depth] = triple(size);
  const random = seeded(seed + copy);
  const rows = Math.round(sides * 0.62);
  const spin = random();
  return skin(
    times(rows + 1, (row) =>
      circle(sides, Math.sin((row / rows) * Math.PI), Math.cos((row / rows) * Math.PI), spin - row / 2).map(
        ([x, y, z]) => {
          const out = row % rows ? 1 + (random() - 0.5) * rough : 0.95;
          return [x * width * out, y * height * out, z * depth * out];
        },
      ),
    ),
  );
}

function ring({ size: [radius, thickness], sides = 18, arc = 360 }: Shape<"ring">): Mesh {
  const section = circle(6, thickness, 0, 0);
  const angles = times(sides + 1, (step) => (step / sides) * arc * DEGREE);
  return skin(
    angles.map((angle) =>
      section.map(([x, , z]) => [(radius + x) * Math.cos(angle), (radius + x) * Math.sin(angle), z]),
    ),
  );
}

const PEAK_WIDTHS = [1, 0.76, 0.53, 0.37, 0.19, 0];
const PEAK_HEIGHTS = [0, 0.24, 0.47, 0.67, 0.85, 1];

function peak({ size: [radius, height], sides = 12, seed = 1 }: Shape<"peak">, copy: number): Mesh {
  const random = seeded(seed + copy);
  const lean = (random() - 0.5) * radius * 0.3;
  const ridges = times(sides, (index) => (index % 2 ? 0.82 : 1.04) + random() * 0.12);
  return skin(
    PEAK_HEIGHTS.map((up, row) =>
      circle(sides, radius * PEAK_WIDTHS[row], 0, 0.3 - row * 0.3).map(([x, , z], index) => {
        const out = ridges[index] + (random() - 0.5) * 0.14;
        const lift = row % 5 ? (random() - 0.5) * 0.08 : 0;
        return [x * out + lean * up, (up + lift) * height, z * out];
      }),
    ),
  );
}

/** Whether a triangle of a peak is snow, which covers the top two bands and reaches down into the third as teeth. */
export function isSnow({ sides = 12, seed = 1 }: Shape<"peak">, triangle: number): boolean {
  const band = Math.floor(triangle / (2 * sides));
  return band === 3 || band === 4 || (band === 2 && triangle % 2 === 1 && (triangle + seed) % 5 > 0);
}

function lathe({ points, sides = 12, smooth }: Shape<"lathe">): Mesh {
  const profile = points.map(([radius, y]): Vector => [radius, y, 0]);
  return skin((smooth ? curve(profile, false) : profile).map(([radius, y]) => circle(sides, Math.max(0, radius), y)));
}

function rod({ points, size, sides = 8, smooth, round }: Shape<"rod">): Mesh {
  const path = smooth ? curve(points, false) : points;
  const [first, last] = typeof size === "number" ? [size, size] : size;
  const end = path.length - 1;
  let side: Vector = [0.13, 0.07, 1];
  const loops = path.flatMap((point, index) => {
    const arriving = unit(add(point, path[Math.max(0, index - 1)], -1));
    const ahead = unit(add(arriving, unit(add(path[Math.min(end, index + 1)], point, -1))));
    const across = unit(cross(ahead, side));
    side = cross(across, ahead);
    const radius = first + ((last - first) * index) / end;
    const loop = (tilt: number): Vector[] => {
      const centre = add(point, ahead, radius * Math.sin(tilt * DEGREE));
      return circle(sides, radius * Math.cos(tilt * DEGREE), 0).map(([x, , z]) => add(add(centre, across, x), side, z));
    };
    if (!round || index % end > 0) return [loop(0)];
    return (index === 0 ? [-90, -60, -30, 0] : [0, 30, 60, 90]).map(loop);
  });
  return skin(loops);
}

function slab(part: Shape<"slab">, copy: number): Mesh {
  const { height, radius = 20, sides = 12, star = 1, rough = 0, bevel = 0, foot = 1, seed = 1 } = part;
  const random = seeded(seed + copy);
  const corners =
    part.points?.map(([x, z]): Vector => [x, 0, z]) ??
    circle(sides, radius, 0, 0).map((point, index) =>
      add([0, 0, 0], point, (index % 2 ? star : 1) * (1 + (random() - 0.5) * rough)),
    );
  const outline = part.smooth ? curve(corners, true) : corners;
  const loop = (spread: number, y: number): Vector[] => outline.map(([x, , z]) => [x * spread, y, z * spread]);
  return skin([loop(foot, 0), ...(bevel ? [loop(1, height - bevel)] : []), loop(1 - bevel / 45, height)]);
}

/** The mesh of each solid shape. `copy` counts the copies of a part, so that no two rough ones are alike. */
export const SOLIDS = { box, roof, pebble, cylinder, cone, ball, blob, ring, peak, lathe, rod, slab };
