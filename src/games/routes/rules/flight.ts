import { addComponent, hasComponent, query, removeComponent } from "bitecs";
import { attach, rowOf } from "../../../../components/store";
import { isAmong, PICKUPS, QUESTIONS, type Fuel } from "../../../../content/route-vocabulary";
import { barOf, fuelLeft, removeCells } from "./bar";
import {
  countOf,
  exitOf,
  lookAround,
  placeOf,
  planetIs,
  type Mishap,
  type Phase,
  type RouteEvent,
  type RouteWorld,
} from "./world";

/** Changes what the probe is doing. */
export function setPhase({ components, probe }: RouteWorld, phase: Phase): void {
  components.Probe.phase[probe] = phase;
}

function strand(world: RouteWorld, mishap: Mishap, fuel: Fuel | null = null): RouteEvent[] {
  setPhase(world, "stuck");
  return [{ type: "stuck", at: placeOf(world), mishap, fuel }];
}

/** Sends the probe towards a planet: along an arc, or with no fuel through a warp. */
export function depart(world: RouteWorld, to: number, fuel: Fuel | null, skips = 0): RouteEvent[] {
  attach(world, world.probe, world.components.Heading, { to, fuel, skips });
  return [{ type: "flew", from: placeOf(world), to, fuel }];
}

/** Burns the next cell. With no arc of its colour, or no cell, the probe is marooned. */
function burnSystem(world: RouteWorld): RouteEvent[] {
  const [cell] = fuelLeft(world);
  const isOnGoal = world.level.planets[placeOf(world)].has === "goal";
  const wantsStars = isOnGoal && countOf(world, "star").left > 0;
  if (!cell) return strand(world, wantsStars ? "stars-left" : "empty");
  addComponent(world, cell.entity, world.components.Spent);
  const to = exitOf(world, placeOf(world), cell.fuel);
  if (to !== undefined) return depart(world, to, cell.fuel);
  return strand(world, wantsStars ? "stars-left" : isOnGoal ? "heavy" : "no-arc", cell.fuel);
}

/** Smog traps the probe, unless a blower clears it for good. The probe then skips it, on the same colour. */
function smogSystem(world: RouteWorld, at: number, fuel: Fuel | null, skips: number): RouteEvent[] {
  const events: RouteEvent[] = [];
  if (!planetIs(world, at, "Taken")) {
    if (countOf(world, "blower").taken <= countOf(world, "smog").taken) return strand(world, "smog");
    addComponent(world, world.planets[at], world.components.Taken);
    events.push({ type: "blew", at });
  }
  const to = fuel && skips < world.planets.length ? exitOf(world, at, fuel) : undefined;
  return [...events, ...(to === undefined ? strand(world, "adrift", fuel) : depart(world, to, fuel, skips + 1))];
}

/** A dock ends the flight, keeps all that has been taken, and empties the bar for the next. */
function dockSystem(world: RouteWorld, at: number): RouteEvent[] {
  const { Base, Probe, Taken, Banked } = world.components;
  attach(world, world.probe, Base, { at, hops: Probe.hops[world.probe] });
  for (const planet of query(world, [Taken])) addComponent(world, planet, Banked);
  removeCells(
    world,
    barOf(world).map(({ entity }) => entity),
  );
  setPhase(world, "planning");
  return [{ type: "docked", at }];
}

function pickupSystem(world: RouteWorld, at: number): RouteEvent[] {
  const feature = world.level.planets[at].has;
  if (!isAmong(PICKUPS, feature) || planetIs(world, at, "Taken")) return [];
  addComponent(world, world.planets[at], world.components.Taken);
  if (isAmong(QUESTIONS, feature)) {
    attach(world, world.probe, world.components.Asking, { question: feature });
    setPhase(world, "choosing");
  }
  return [{ type: "took", at, feature }];
}

/** A goal takes the probe in once it has every star and, with a sealed bar, no fuel left. */
function goalSystem(world: RouteWorld, at: number): RouteEvent[] {
  if (countOf(world, "star").left > 0 || (world.level.sealed && fuelLeft(world).length > 0)) return [];
  setPhase(world, "won");
  return [{ type: "won", at }];
}

function arrivalSystem(world: RouteWorld): RouteEvent[] {
  const { Heading, Probe } = world.components;
  const { to, fuel, skips } = rowOf(Heading, world.probe);
  const { has } = world.level.planets[to];
  removeComponent(world, world.probe, Heading);
  Probe.at[world.probe] = to;
  lookAround(world, to);
  if (has === "smog") return smogSystem(world, to, fuel, skips);
  Probe.hops[world.probe]++;
  const system = has === "dock" ? dockSystem : has === "goal" ? goalSystem : pickupSystem;
  return [{ type: "landed", at: to }, ...system(world, to)];
}

/** Moves a flight on by half a hop: the probe either leaves a planet or reaches one. */
export function flightSystem(world: RouteWorld): RouteEvent[] {
  return hasComponent(world, world.probe, world.components.Heading) ? arrivalSystem(world) : burnSystem(world);
}

/** Tows the probe back to where it set out, with its bar as it was. Lifted fog stays lifted. */
export function towSystem(world: RouteWorld): RouteEvent[] {
  const { Probe, Base, Heading, Asking, Taken, Banked, Spent, Spare } = world.components;
  attach(world, world.probe, Probe, { ...rowOf(Base, world.probe), phase: "planning" });
  removeComponent(world, world.probe, Heading, Asking);
  for (const planet of world.planets) if (!hasComponent(world, planet, Banked)) removeComponent(world, planet, Taken);
  removeCells(world, [...query(world, [Spare])]);
  for (const { entity } of barOf(world)) removeComponent(world, entity, Spent);
  return [{ type: "returned", at: placeOf(world) }];
}
