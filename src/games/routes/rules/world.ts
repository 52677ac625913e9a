import {
  addComponent,
  addEntity,
  createWorld,
  hasComponent,
  query,
  removeComponent,
  type EntityId,
  type World,
} from "bitecs";
import { attach, createStore, createTag, spawn } from "../../../../components/store";
import { arcsOf } from "../../../../content/routes/chart";
import type { PlanetItem, Fuel, Question, Tally } from "../../../../content/route-vocabulary";
import type { RouteLevel } from "../../../../content/schema/route";

/** What the probe is doing. Only while `planning` can the bar be changed. */
export type Phase = "planning" | "flying" | "choosing" | "stuck" | "won";

/** Why a flight failed. */
export type Mishap = "no-arc" | "empty" | "stars-left" | "smog" | "adrift" | "heavy";

/** Something that happened, for the view, the sound and the words. Planets are given by their places in the level. */
export type RouteEvent =
  | { type: "flew"; from: number; to: number; fuel: Fuel | null }
  | { type: "landed" | "docked" | "won" | "returned" | "blew"; at: number }
  | { type: "took"; at: number; feature: PlanetItem }
  | { type: "ejected"; at: number; fuel: Fuel }
  | { type: "stuck"; at: number; mishap: Mishap; fuel: Fuel | null };

function createComponents() {
  return {
    Planet: createStore<{ place: number }>("place"),
    Holds: createStore<{ feature: PlanetItem }>("feature"),
    /** A pickup that the probe has, or smog that it has blown away. */
    Taken: createTag(),
    /** Taken before the last docking, and so kept when a flight fails. */
    Banked: createTag(),
    Fogged: createTag(),
    Arc: createStore<{ from: number; to: number; fuel: Fuel }>("from", "to", "fuel"),
    Cell: createStore<{ fuel: Fuel; slot: number }>("fuel", "slot"),
    /** A cell that has been burnt or ejected on this flight. */
    Spent: createTag(),
    /** A cell that a power-up gave, for this flight alone. */
    Spare: createTag(),
    Probe: createStore<{ at: number; hops: number; phase: Phase }>("at", "hops", "phase"),
    /** Where the probe set out from: the first planet, or the last dock. */
    Base: createStore<{ at: number; hops: number }>("at", "hops"),
    /** On the probe between planets. `fuel` is null in a warp, and `skips` counts the smog passed on this hop. */
    Heading: createStore<{ to: number; fuel: Fuel | null; skips: number }>("to", "fuel", "skips"),
    Asking: createStore<{ question: Question }>("question"),
  };
}

/** One level in play. */
export type RouteWorld = World<{
  components: ReturnType<typeof createComponents>;
  level: RouteLevel;
  probe: EntityId;
  /** In the order of the level's planets. */
  planets: EntityId[];
}>;

/** How many arcs ahead the probe sees through fog. */
const SIGHT = 2;

/** Lifts the fog from a planet and from those in sight of it. */
export function lookAround(world: RouteWorld, place: number, sight = SIGHT): void {
  const { Arc, Fogged } = world.components;
  removeComponent(world, world.planets[place], Fogged);
  if (sight === 0) return;
  for (const arc of query(world, [Arc])) if (Arc.from[arc] === place) lookAround(world, Arc.to[arc], sight - 1);
}

/** A level, ready for its bar to be filled. */
export function createRoute(level: RouteLevel): RouteWorld {
  const world: RouteWorld = createWorld({ components: createComponents(), level, probe: 0, planets: [] });
  const { Planet, Holds, Fogged, Arc, Cell, Probe, Base } = world.components;
  world.planets = level.planets.map(({ has }, place) => {
    const planet = spawn(world, Planet, { place });
    if (has) attach(world, planet, Holds, { feature: has });
    if (level.fog) addComponent(world, planet, Fogged);
    return planet;
  });
  for (const arc of arcsOf(level)) spawn(world, Arc, arc);
  level.sealed?.forEach((fuel, slot) => spawn(world, Cell, { fuel, slot }));
  world.probe = addEntity(world);
  attach(world, world.probe, Probe, { at: 0, hops: 0, phase: "planning" });
  attach(world, world.probe, Base, { at: 0, hops: 0 });
  lookAround(world, 0);
  return world;
}

/** What the probe is doing. */
export const phaseOf = ({ components, probe }: RouteWorld): Phase => components.Probe.phase[probe];

/** The planet that the probe is on, or has just left. */
export const placeOf = ({ components, probe }: RouteWorld): number => components.Probe.at[probe];

/** Whether the probe has reached a docking station, and so no longer sets out from the start. */
export const hasDocked = ({ components, probe }: RouteWorld): boolean => components.Base.hops[probe] > 0;

/** Whether a planet carries a tag. */
export function planetIs(world: RouteWorld, place: number, tag: "Taken" | "Banked" | "Fogged"): boolean {
  return hasComponent(world, world.planets[place], world.components[tag]);
}

/** The power-up that is waiting for an answer. */
export function questionOf(world: RouteWorld): Question | undefined {
  const { Asking } = world.components;
  return hasComponent(world, world.probe, Asking) ? Asking.question[world.probe] : undefined;
}

/** How many of a feature have been taken, and how many are left. */
export function countOf(world: RouteWorld, feature: PlanetItem): { taken: number; left: number } {
  const { Holds, Taken } = world.components;
  const all = [...query(world, [Holds])].filter((planet) => Holds.feature[planet] === feature);
  const taken = all.filter((planet) => hasComponent(world, planet, Taken)).length;
  return { taken, left: all.length - taken };
}

/** What the flight would be scored by if it ended now. */
export function tallyOf(world: RouteWorld): Tally {
  const hops = world.components.Probe.hops[world.probe];
  return { hops, stars: countOf(world, "star").taken, samples: countOf(world, "sample").taken };
}

/** Where a colour leads from a planet, if anywhere. */
export function exitOf(world: RouteWorld, place: number, fuel: Fuel): number | undefined {
  const { Arc } = world.components;
  const arc = [...query(world, [Arc])].find((other) => Arc.from[other] === place && Arc.fuel[other] === fuel);
  return arc === undefined ? undefined : Arc.to[arc];
}
