import type { RouteLevel } from "../schema/route";
import { FUELS, type PlanetItem, type Fuel } from "../route-vocabulary";

/** A level's arc, between planets known by their places in its list. */
export interface ChartArc {
  from: number;
  to: number;
  fuel: Fuel;
}

/** Every arc of a level that leads to one of its planets. */
export function arcsOf({ planets }: RouteLevel): ChartArc[] {
  return planets
    .flatMap(({ arcs }, from) =>
      FUELS.map((fuel) => ({ from, fuel, to: planets.findIndex(({ id }) => id === arcs?.[fuel]) })),
    )
    .filter(({ to }) => to >= 0);
}

/** The places of the planets that have a feature. */
export function placesOf({ planets }: RouteLevel, feature: PlanetItem): number[] {
  return planets.flatMap(({ has }, place) => (has === feature ? [place] : []));
}

/** Where a warp can go: to any other planet that an arc joins to this one, either way, but not into smog. */
export function warpsFrom(level: RouteLevel, place: number): number[] {
  const joined = arcsOf(level).flatMap(({ from, to }) => (from === place ? [to] : to === place ? [from] : []));
  return [...new Set(joined)]
    .filter((other) => other !== place && level.planets[other].has !== "smog")
    .sort((a, b) => a - b);
}

/** How many cells of a colour one bar may hold. */
export function stockOf({ cells, stock, sealed }: RouteLevel, fuel: Fuel): number {
  return sealed ? sealed.filter((cell) => cell === fuel).length : (stock?.[fuel] ?? cells);
}

/** The colours that a level's arcs use. */
export function fuelsOf({ planets }: RouteLevel): Fuel[] {
  return FUELS.filter((fuel) => planets.some(({ arcs }) => arcs?.[fuel]));
}
