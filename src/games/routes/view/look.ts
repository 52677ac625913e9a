import { createRandom, nextBetween } from "../../../../components/random";
import type { Fuel } from "../../../../content/route-vocabulary";
import type { RouteLevel } from "../../../../content/schema/route";

/** Each fuel's colour, and its symbol as a path on a 24-unit grid, so that colour is never the only sign. */
export const FUEL_LOOKS: Record<Fuel, { colour: string; symbol: string }> = {
  red: { colour: "#FF7A6B", symbol: "M12 2.5L22 20H2z" },
  blue: { colour: "#5CC4FF", symbol: "M12 3a9 9 0 1 0 .01 0z" },
  green: { colour: "#63E08A", symbol: "M4 4h16v16H4z" },
  yellow: { colour: "#FFDE4D", symbol: "M12 .5L20.5 12L12 23.5L3.5 12z" },
};

/** The colour of space in a level that names none. */
export const DEFAULT_SKY = "#33307F";
/** The dark that every sky fades into. */
export const NIGHT = "#14133F";

/** What lies over what. A resting probe is under the arcs, or it would hide the symbols of those that leave upwards. */
export const LAYERS = { sky: -1, restingProbe: 1, arcs: 2, particles: 3, flyingProbe: 4 };

const PLANETS = ["forest", "ringed", "candy", "ice", "volcano", "windy", "moon", "violet"];

/** One of the ordinary planets. Neighbouring numbers give different ones. */
export const planetModel = (number: number): string => `planet-${PLANETS[number % PLANETS.length]}`;

/** The model that a level's planet is drawn with. */
export function modelOf({ id, planets }: RouteLevel, place: number): string {
  const { model, has } = planets[place];
  if (model) return model;
  if (has === "goal" || has === "dock") return `planet-${has}`;
  return has === "smog" ? "smog-sprite" : place === 0 ? "planet-home" : planetModel(createRandom(id).state + place);
}

/** A triangle of the sky, with corners from 0 to 1 across and down, and how much white to lay over it. */
export interface Facet {
  corners: [x: number, y: number][];
  light: number;
}

/** The low-poly sky: a crumpled grid, lit along a winding band like a galaxy's arm. */
export function skyFacets(seed: string, columns: number, rows: number): Facet[] {
  const random = createRandom(seed);
  const phase = nextBetween(random, 0, 6);
  const stray = (step: number, steps: number) => (step + (step % steps ? nextBetween(random, -0.36, 0.36) : 0)) / steps;
  const grid = Array.from({ length: columns + 1 }, (_, column) =>
    Array.from({ length: rows + 1 }, (_, row): [number, number] => [stray(column, columns), stray(row, rows)]),
  );
  return grid.slice(1).flatMap((right, column) =>
    right.slice(1).flatMap((_, row) => {
      const left = grid[column];
      const band = Math.max(0.15, 1 - 2.6 * Math.abs(left[row][1] - 0.42 - 0.26 * Math.sin(column / 2.6 + phase)));
      return [left[row + 1], right[row]].map((corner) => ({
        corners: [left[row], corner, right[row + 1]],
        light: band * nextBetween(random, 0.03, 0.11),
      }));
    }),
  );
}
