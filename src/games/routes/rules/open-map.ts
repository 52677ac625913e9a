import { chance, createRandom, nextBetween, nextInt, pick, shuffled, type Random } from "../../../../components/random";
import { placesOf } from "../../../../content/routes/chart";
import { createMachine } from "../../../../content/routes/moves";
import { solve } from "../../../../content/routes/solver";
import { FUELS } from "../../../../content/route-vocabulary";
import type { Planet, RouteLevel } from "../../../../content/schema/route";

const SKIES = ["#27509E", "#5B2F9E", "#146C7A", "#86306F", "#33307F"];
/** Rows this far apart, with every second one shifted, put each planet one unit from its neighbours. */
const ROW_HEIGHT = 0.87;
/** About this many ways lead out of a planet. */
const ARCS_A_PLANET = 1.75;
const ATTEMPTS = 400;
/** The hops to the goal that a map is asked for start here, and rise by one a map up to the most. */
const [FIRST_HOPS, MOST_HOPS] = [6, 24];

/** How large a map is and what it holds. It grows until the eleventh. */
function sizeAt(depth: number) {
  return {
    columns: depth < 3 ? 5 : 6,
    rows: depth < 5 ? 3 : 4,
    fuels: FUELS.slice(0, depth < 4 ? 3 : 4),
    cells: depth < 7 ? 4 : 5,
    docks: depth < 5 ? 2 : 3,
    stars: Math.min(4, Math.ceil((depth - 1) / 3)),
  };
}

function drawMap(random: Random, depth: number): RouteLevel {
  const { columns, rows, fuels, cells, docks, stars } = sizeAt(depth);
  const planets: Planet[] = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [Math.floor(index / rows), index % rows];
    return { id: `p${index}`, at: [column + (row % 2) / 2, row * ROW_HEIGHT], arcs: {} };
  });
  const apart = (a: Planet, b: Planet) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);
  const leadsTo = (from: Planet, to: Planet) => Object.values(from.arcs ?? {}).includes(to.id);
  const arcsInto = (to: Planet) => planets.filter((from) => leadsTo(from, to)).length;

  function addArc(from: Planet): void {
    const near = planets.filter(
      (to) => to !== from && apart(from, to) < 1.1 && !leadsTo(from, to) && !leadsTo(to, from),
    );
    const [to] = shuffled(random, near).sort((a, b) => arcsInto(a) - arcsInto(b));
    const fuel = pick(
      random,
      fuels.filter((colour) => !from.arcs?.[colour]),
    );
    if (to) from.arcs = { ...from.arcs, [fuel]: to.id };
  }

  for (const planet of shuffled(random, planets)) addArc(planet);
  for (const planet of shuffled(random, planets)) if (chance(random, ARCS_A_PLANET - 1)) addArc(planet);

  planets[planets.length - 1 - nextInt(random, 0, rows - 1)].has = "goal";
  for (let dock = 1; dock <= docks; dock++) {
    planets[Math.floor((dock * columns) / (docks + 1)) * rows + nextInt(random, 0, rows - 1)].has = "dock";
  }
  planets.unshift(...planets.splice(nextInt(random, 0, rows - 1), 1));
  planets[0].has = "dock";
  const empty = shuffled(
    random,
    planets.filter(({ has }) => !has),
  );
  empty.slice(0, stars + 1).forEach((planet, index) => (planet.has = index === 0 ? "sample" : "star"));
  for (const planet of planets)
    planet.at = [planet.at[0] + nextBetween(random, 0, 0.1), planet.at[1] + nextBetween(random, 0, 0.06)];
  return {
    id: `open-${depth}`,
    name: `${depth}`,
    at: [0, 0],
    sky: SKIES[(depth - 1) % SKIES.length],
    cells,
    fog: true,
    planets,
  };
}

/** The hops of a map's best plan. It is 0 unless the start offers a choice, that plan docks, and no dock is a dead end. */
function provenHops(level: RouteLevel): number {
  if (Object.keys(level.planets[0].arcs ?? {}).length < 2) return 0;
  const { plans, isComplete } = solve(level);
  if (!isComplete || !plans[0] || plans[0].legs.length < 2) return 0;
  const machine = createMachine(level);
  const isSafe = (dock: number) => solve(level, machine.launch(dock, 0, [])).plans.length > 0;
  return placesOf(level, "dock").slice(1).every(isSafe) ? plans[0].hops : 0;
}

/** The map at a depth, from 1, of a seed's voyage. Of those drawn and proved, it is the nearest to that depth's length. */
export function openMap(seed: number, depth: number): RouteLevel {
  const random = createRandom("open-map", seed, depth);
  const wanted = Math.min(MOST_HOPS, FIRST_HOPS + depth - 1);
  let nearest: { level: RouteLevel; miss: number } | undefined;
  for (let attempt = 0; nearest?.miss !== 0 && (!nearest || attempt < ATTEMPTS); attempt++) {
    const level = drawMap(random, depth);
    const hops = provenHops(level);
    const miss = Math.abs(hops - wanted);
    if (hops > 0 && miss < (nearest?.miss ?? Infinity)) nearest = { level, miss };
  }
  return nearest!.level;
}
