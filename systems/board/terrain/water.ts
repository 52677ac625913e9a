import { type Box, clamp, hash, noise, type Point, steps, within } from "../layout/geometry";
import { coastReach, frontEdge, HORIZON, isDry, type Lake, type Land, riverHalf, riverMiddle } from "../layout/land";
import { paintFacets, surfaceOf } from "./ground";
import { between, facet, oval, type Pen, ramp, stroke, trace } from "./pen";

const BANK_HEIGHT = 6;
const FALLS = ["#8FE8FA", "#52D2F2", "#B8F4FF", "#3FC4EE", "#7FE0F7"];
const FALLS_END = 880;
const DEPTHS = steps(HORIZON - 44, 704, 22).map((step) => step * 22);

/** Every outline runs clockwise, so that where two waters meet they fill as one. */
function shoresIn(land: Land, { left, right }: Box): Point[][] {
  const strip = (west: (y: number) => number, east: (y: number) => number): Point[] => [
    ...DEPTHS.map((y) => ({ x: east(y), y })),
    ...DEPTHS.map((y) => ({ x: west(y), y })).reverse(),
  ];
  const round = ({ x, y, radiusX, radiusY }: Lake): Point[] =>
    Array.from({ length: 20 }, (_, corner) => {
      const angle = (corner / 20) * Math.PI * 2;
      const reach = 0.88 + 0.11 * Math.sin(angle * 3 + hash(x) * 9) + (hash(x, corner) - 0.5) * 0.09;
      return { x: x + Math.cos(angle) * radiusX * reach, y: y + Math.sin(angle) * radiusY * reach };
    });
  const rivers = within(land.rivers, left - 140, right + 140).map((river) =>
    strip(
      (y) => riverMiddle(river, y) - riverHalf(river, y),
      (y) => riverMiddle(river, y) + riverHalf(river, y),
    ),
  );
  const shores = [...rivers, ...within(land.lakes, left - 240, right + 240).map(round)];
  const [westOcean, eastOcean] = [Math.min(left, land.westCoast) - 300, Math.max(right, land.eastCoast) + 300];
  if (left < land.westCoast + 140)
    shores.push(
      strip(
        () => westOcean,
        (y) => land.westCoast - coastReach(y),
      ),
    );
  if (right > land.eastCoast - 140)
    shores.push(
      strip(
        (y) => land.eastCoast + coastReach(y),
        () => eastOcean,
      ),
    );
  return shores;
}

function waterColour(land: Land, x: number, y: number): string {
  const offshore = Math.max(land.westCoast - x, x - land.eastCoast) - coastReach(y);
  if (offshore < -40) return between("#3AD0EC", "#18ABE8", noise(x / 90, y / 50, 9));
  return between(between("#5FE3EA", "#159BE8", clamp(offshore / 230)), "#7FD4FA", clamp((270 - y) / 90));
}

function paintRipples(pen: Pen, land: Land, box: Box): void {
  for (const row of steps(HORIZON + 20, 680, 26)) {
    for (const column of steps(box.left - 60, box.right + 20, 44)) {
      const [x, y] = [(column + hash(column, row, 1)) * 44, row * 26];
      if (hash(column, row, 2) > 0.3 || isDry(land, x, y, -12)) continue;
      stroke(pen, new Path2D(`M${x - 9} ${y}q4.5 3 9 0q4.5 3 9 0`), "#FFFFFFB0", 2.2);
    }
  }
}

function paintWaterfall(pen: Pen, river: Point): void {
  const brink = frontEdge(river.x);
  const [middle, half] = [riverMiddle(river, brink), riverHalf(river, brink) + 2];
  const at = (share: number): Point => {
    const x = middle + half * (2 * share - 1);
    return { x, y: frontEdge(x) - 1 };
  };
  FALLS.forEach((colour, index) => {
    const [west, east] = [at(index / FALLS.length), at((index + 1) / FALLS.length)];
    facet(pen, [west, east, { x: east.x, y: 780 }, { x: west.x, y: 780 }], colour);
    pen.fillStyle = ramp(pen, 780, FALLS_END, [colour, `${colour}00`]);
    pen.fillRect(west.x, 780, east.x - west.x, FALLS_END - 780);
  });
  for (let puff = 0; puff <= 5; puff++) oval(pen, at(puff / 5).x, at(puff / 5).y + 1, 8, 5, "#FFFFFF");
}

/** Paints the oceans, lakes and rivers, each sunk a little below a sandy bank, and the falls off the cliff. */
export function paintWater(pen: Pen, land: Land, box: Box): void {
  const shores = shoresIn(land, box);
  if (shores.length === 0) return;
  const water = new Path2D();
  for (const shore of shores) trace([...shore, shore[0]], water);
  pen.save();
  pen.clip(surfaceOf(land, box));
  stroke(pen, water, "#FFE9B5", 12);
  pen.clip(water);
  pen.fillStyle = "#C98F5E";
  pen.fill(water);
  pen.translate(0, BANK_HEIGHT);
  pen.clip(water);
  for (const shore of shores) {
    const [xs, ys] = [shore.map(({ x }) => x), shore.map(({ y }) => y)];
    const [left, right] = [Math.max(box.left, Math.min(...xs)), Math.min(box.right, Math.max(...xs))];
    if (left < right)
      paintFacets(pen, { left, right, top: Math.min(...ys), bottom: Math.max(...ys) }, 44, (x, y) =>
        waterColour(land, x, y),
      );
  }
  stroke(pen, water, "#D5FBFF50", 18);
  stroke(pen, water, "#E9FEFFC0", 5);
  paintRipples(pen, land, box);
  pen.restore();
  for (const river of within(land.rivers, box.left - 120, box.right + 120)) paintWaterfall(pen, river);
}
