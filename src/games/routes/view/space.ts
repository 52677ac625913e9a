import { addSystems, type EntityId, type Scene } from "../../../../systems/render";
import { transformOf } from "../../../../systems/render/entities";
import { burst } from "../../../../systems/render/motion";
import type { Texture } from "../../../../systems/render/textures";
import { confetti, sparkle } from "../../../../systems/render/celebrate";
import { paintOval } from "../../../../systems/render/shapes";
import { barOf } from "../rules/bar";
import { phaseOf, placeOf, type RouteEvent, type RouteWorld } from "../rules/world";
import { showArcs, spawnArc } from "./arcs";
import { backdropSystem, spawnBackdrop } from "./backdrop";
import { curve, type Course, type Layout } from "./layout";
import { LAYERS } from "./look";
import { bumpPlanet, faceSystem, showPlanet, spawnPlanet } from "./planets";
import { flyProbe, hopSystem, PERCH, probeSystem, restProbe, spawnProbe } from "./probe";

/** A level, and how it is drawn for this player. The view reads the world and never writes to it. */
export interface SpaceOptions {
  world: RouteWorld;
  layout: Layout;
  isPlain: boolean;
  /** Lights the arrows that the bar would follow, before GO. */
  showsPath: boolean;
}

/** What a level adds to its scene. */
export interface Space extends SpaceOptions {
  probe: EntityId;
  planets: EntityId[];
  smoke: Texture[];
}

/** Fills a scene with a level. */
export function buildSpace<S extends Scene>(scene: S, options: SpaceOptions): S & Space {
  const { world, layout, isPlain } = options;
  const planets = layout.points.map((_, at) => spawnPlanet(scene, world, layout, at));
  const probe = spawnProbe(scene);
  const smoke = [paintOval(scene, 26, 26, "#9A94B8"), paintOval(scene, 18, 18, "#6E688F")];
  spawnBackdrop(scene, world.level, isPlain);
  for (const course of layout.courses) spawnArc(scene, world, course);
  restProbe(scene, probe, layout.points[placeOf(world)]);
  transformOf(scene, scene.emitter).z = LAYERS.particles;
  addSystems(scene, backdropSystem, faceSystem, hopSystem, probeSystem);
  return Object.assign(scene, options, { probe, planets, smoke });
}

const courseOf = ({ layout }: Space, from: number, fuel: string | null): Course | undefined =>
  layout.courses.find((course) => course.from === from && course.fuel === fuel);

function plannedPath(space: Space): Course[] {
  const path: Course[] = [];
  for (const { fuel } of barOf(space.world)) {
    const course = courseOf(space, path.at(-1)?.to ?? placeOf(space.world), fuel);
    if (!course) break;
    path.push(course);
  }
  return path;
}

function play(space: Scene & Space, event: RouteEvent): void {
  const { world, layout, probe, smoke: textures } = space;
  if (event.type === "flew") {
    const { from, to, fuel } = event;
    const course = courseOf(space, from, fuel);
    showArcs(space, world, course ? [course] : []);
    return flyProbe(space, probe, course?.pointAt ?? curve(layout.points[from], layout.points[to], 0), fuel);
  }
  const { type, at } = event;
  const point = layout.points[at];
  const perch = { x: point.x, y: point.y - PERCH };
  restProbe(space, probe, point, type === "stuck" ? "oops" : type === "won" || type === "took" ? "cheer" : "plain");
  if (type === "landed") bumpPlanet(space, space.planets[at]);
  else if (type === "won") confetti(space, perch);
  else if (type === "blew") burst(space, point, { textures, count: 26, speed: 420, grow: 2 });
  else if (type === "stuck") burst(space, perch, { textures, count: 10, speed: 90, spread: 70, grow: 2, lifeMs: 1400 });
  else sparkle(space, perch);
}

/** Catches up with the world, and plays what has just happened. */
export function showSpace(space: Scene & Space, events: readonly RouteEvent[]): void {
  const { world, probe, planets, showsPath } = space;
  const phase = phaseOf(world);
  showArcs(space, world, showsPath && phase === "planning" ? plannedPath(space) : []);
  for (const planet of planets) showPlanet(space, world, planet);
  for (const event of events) play(space, event);
  transformOf(space, probe).z = phase === "flying" || phase === "won" ? LAYERS.flyingProbe : LAYERS.restingProbe;
  space.wake();
}
