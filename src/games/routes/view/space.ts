import { Container } from "pixi.js";
import type { Studio, View } from "../../../../minigames/contract";
import { createTweens } from "../../../../minigames/kit/motion";
import { createParticles } from "../../../../minigames/kit/particles";
import { paintOval } from "../../../../minigames/kit/shapes";
import { curve, type Course, type Layout } from "./layout";
import { barOf } from "../rules/bar";
import { phaseOf, placeOf, type RouteEvent, type RouteWorld } from "../rules/world";
import { createArcs } from "./arcs";
import { createBackdrop } from "./backdrop";
import { createPlanet } from "./planets";
import { createProbe, PERCH } from "./probe";

/** A level on the stage. It reads the world and never writes to it. */
export interface SpaceView extends View {
  /** Catches up with the world, and plays what has just happened. */
  show(events: readonly RouteEvent[]): void;
}

/** How a level is drawn for this player. */
export interface SpaceOptions {
  isPlain: boolean;
  /** Lights the arrows that the bar would follow, before GO. */
  showsPath: boolean;
}

/** Bakes a level. */
export async function createSpace(
  studio: Studio,
  world: RouteWorld,
  layout: Layout,
  { isPlain, showsPath }: SpaceOptions,
): Promise<SpaceView> {
  const { points, courses } = layout;
  const tweens = createTweens(studio);
  const particles = createParticles(studio);
  const [probe, ...planets] = await Promise.all([
    createProbe(studio, tweens, particles),
    ...points.map((_, at) => createPlanet(studio, tweens, world, at, layout)),
  ]);
  const backdrop = createBackdrop(studio, tweens, world.level, isPlain);
  const arcs = createArcs(studio, tweens, world, layout);
  const smoke = [paintOval(studio, 26, 26, "#9A94B8"), paintOval(studio, 18, 18, "#6E688F")];
  const courseOf = (from: number, fuel: string | null) =>
    courses.find((course) => course.from === from && course.fuel === fuel);

  function plannedPath(): Course[] {
    const path: Course[] = [];
    for (const { fuel } of barOf(world)) {
      const course = courseOf(path.at(-1)?.to ?? placeOf(world), fuel);
      if (!course) break;
      path.push(course);
    }
    return path;
  }

  function play(event: RouteEvent): void {
    if (event.type === "flew") {
      const { from, to, fuel } = event;
      const course = courseOf(from, fuel);
      arcs.show(course ? [course] : []);
      return probe.fly(course?.pointAt ?? curve(points[from], points[to], 0), fuel);
    }
    const point = points[event.at];
    const perch = { x: point.x, y: point.y - PERCH };
    probe.rest(
      point,
      event.type === "stuck" ? "oops" : event.type === "won" || event.type === "took" ? "cheer" : undefined,
    );
    if (event.type === "landed") planets[event.at].bump();
    else if (event.type === "won") particles.confetti(perch);
    else if (event.type === "blew") particles.burst(point, { textures: smoke, count: 26, speed: 420, grow: 2 });
    else if (event.type === "stuck")
      particles.burst(perch, { textures: smoke, count: 10, speed: 90, spread: 70, grow: 2, lifeMs: 1400 });
    else particles.sparkle(perch);
  }

  arcs.root.zIndex = 2;
  particles.root.zIndex = 3;
  probe.rest(points[placeOf(world)]);
  return {
    root: new Container({ children: [backdrop, ...planets, arcs, particles, probe].map(({ root }) => root) }),
    resize: backdrop.resize,
    show(events) {
      arcs.show(showsPath && phaseOf(world) === "planning" ? plannedPath() : []);
      for (const planet of planets) planet.show();
      events.forEach(play);
      // At rest the probe would hide the symbols of the arrows that leave upwards.
      probe.root.zIndex = phaseOf(world) === "flying" || phaseOf(world) === "won" ? 4 : 1;
    },
    frame(elapsedMs) {
      for (const part of [tweens, particles, backdrop, probe, ...planets]) part.frame(elapsedMs);
    },
  };
}
