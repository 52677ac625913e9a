import { geoDistance, geoGraticule, geoOrthographic, geoPath } from "d3-geo";
import type { Land } from "./lands";

/** The point that faces the player, in degrees, and how near it is. */
export interface Facing {
  longitude: number;
  latitude: number;
  zoom: number;
}

/** What is on the globe. */
export interface Painting {
  lands: readonly Land[];
  /** The colours of the lands that have a stamp. */
  paints: ReadonlyMap<Land, string>;
  chosen?: Land;
  isPlain: boolean;
}

const COLOURS = {
  sea: "#2B9BF0",
  shallows: "#7FDBFF",
  cliff: "#1668B4",
  ice: "#F4FBFF",
  sun: "#FFC933",
  ink: "#1F2450",
};
const GREENS = ["#7ED45B", "#63C556", "#9BDF68", "#52B95F"];
const GRID = geoGraticule().step([30, 30]).precision(5)();
/** Lands whose middle is further from the equator than this are ice. */
const POLAR_DEGREES = 70;

function colourOf(land: Land, index: number, { paints, isPlain }: Painting): string {
  const isIce = isPlain || Math.abs(land.centre[1]) > POLAR_DEGREES;
  return paints.get(land) ?? (isIce ? COLOURS.ice : GREENS[index % GREENS.length]);
}

/** Draws the globe as wide as its square canvas. The page clips it round, and lays the sunlight over it. */
export function drawGlobe(pen: CanvasRenderingContext2D, facing: Facing, painting: Painting): void {
  const { longitude, latitude, zoom } = facing;
  const size = pen.canvas.width;
  const unit = size / 500;
  const horizon = Math.asin(1 / zoom);
  const projection = geoOrthographic()
    .rotate([-longitude, -latitude])
    .scale((size / 2) * zoom)
    .translate([size / 2, size / 2])
    .precision(2);

  function trace(shape: GeoJSON.Geometry): Path2D {
    const path = new Path2D();
    geoPath(projection, Object.assign(path, { beginPath() {} }))(shape);
    return path;
  }
  function stroke(path: Path2D, colour: string, width: number): void {
    pen.strokeStyle = colour;
    pen.lineWidth = width * unit;
    pen.stroke(path);
  }
  function fill(path: Path2D, colour: string): void {
    pen.fillStyle = colour;
    pen.fill(path);
  }

  const seen = painting.lands.flatMap((land, index) =>
    geoDistance(land.centre, [longitude, latitude]) - land.reach < horizon
      ? { land, path: trace(land.outline), colour: colourOf(land, index, painting) }
      : [],
  );
  const all = new Path2D();
  for (const { path } of seen) all.addPath(path);

  pen.lineJoin = "round";
  pen.fillStyle = painting.isPlain ? COLOURS.cliff : COLOURS.sea;
  pen.fillRect(0, 0, size, size);
  stroke(trace(GRID), "#FFFFFF38", 1.5);
  if (!painting.isPlain) stroke(all, COLOURS.shallows, 7);
  pen.translate(0, 3 * unit);
  fill(all, COLOURS.cliff);
  pen.resetTransform();
  for (const { path, colour } of seen) fill(path, colour);
  stroke(all, painting.isPlain ? "#000" : "#23663F", 1);

  const chosen = seen.find(({ land }) => land === painting.chosen)?.path;
  if (!chosen) return;
  stroke(chosen, "#FFF", 10);
  stroke(chosen, COLOURS.ink, 5);
  fill(chosen, COLOURS.sun);
}
