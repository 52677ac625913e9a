import { addComponent, removeComponent } from "bitecs";
import { attach } from "../../../../components/store";
import type { RouteLevel } from "../../../../content/schema/route";
import { createRoute, planetIs, type RouteWorld } from "./world";

/** What a failed flight keeps, and so a reload too. Planets are given by their ids. */
export interface Checkpoint {
  /** The last docking station reached, or the first planet, and the hops that it took. */
  base: string;
  hops: number;
  /** The planets whose pickups were on board at the last docking, or whose smog had been blown away. */
  banked: string[];
  /** The planets that the fog has been lifted from. */
  seen: string[];
}

/** All of a level in play that outlasts a flight. */
export function checkpointOf(world: RouteWorld): Checkpoint {
  const { level, components, probe } = world;
  const idsOf = (is: (place: number) => boolean) => level.planets.flatMap(({ id }, place) => (is(place) ? id : []));
  return {
    base: level.planets[components.Base.at[probe]].id,
    hops: components.Base.hops[probe],
    banked: idsOf((place) => planetIs(world, place, "Banked")),
    seen: idsOf((place) => Boolean(level.fog) && !planetIs(world, place, "Fogged")),
  };
}

/** A level as a checkpoint left it. It starts afresh if a pack has since taken that station away. */
export function resumeRoute(level: RouteLevel, checkpoint: Checkpoint | null): RouteWorld {
  const world = createRoute(level);
  const at = level.planets.findIndex(({ id }) => id === checkpoint?.base);
  if (!checkpoint || (checkpoint.hops > 0 ? level.planets[at]?.has !== "dock" : at !== 0)) return world;
  const { Probe, Base, Taken, Banked, Fogged } = world.components;
  const { hops, banked, seen } = checkpoint;
  attach(world, world.probe, Base, { at, hops });
  attach(world, world.probe, Probe, { at, hops, phase: "planning" });
  level.planets.forEach(({ id }, place) => {
    if (seen.includes(id)) removeComponent(world, world.planets[place], Fogged);
    if (banked.includes(id)) for (const tag of [Taken, Banked]) addComponent(world, world.planets[place], tag);
  });
  return world;
}
