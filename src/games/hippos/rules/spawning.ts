import { addComponent, hasComponent, query, removeComponent } from "bitecs";
import type { Point } from "../../../../components/geometry";
import { nextBetween, nextFloat, pick } from "../../../../components/random";
import { attach, spawn } from "../../../../components/store";
import { depthOf, nearestEdge, POND, pointOn, type Edge } from "./edges";
import { PACES } from "./pace";
import { addBody } from "./physics";
import { outcomeOf } from "./scoring";
import { foodsIn } from "./settings";
import { ticksIn, type Thing } from "./vocabulary";
import { hippoOn, ruleOf, tickOf, type Lot, type PondWorld } from "./world";

/** The pond holds no more than this. A wave waits for room. */
export const MOST_FLOATS = 60;
/** How far from the middle a thing can come up: to either side of the edge that it is sent to, and nearer or further. */
const SPRINGS = { along: 170, depth: 80 };
/** A thing that no hippo gets sinks after drifting this far. */
const LONGEST_DRIFT = 1100;
const WAVE_GAP_MS = 220;
/** With no child doing anything for this long, the stream rests until one does. Nothing is lost by it. */
const REST_AFTER_MS = 5 * 60_000;

function lotOf(world: PondWorld, thing: Thing): Lot {
  const outcome = outcomeOf(ruleOf(world), thing);
  return outcome === "correct" ? "wanted" : outcome === "trap" || outcome === "forbidden" ? "harmful" : "other";
}

/** The edge that has had the least of a lot, counting what is on its way. So a bump that robs an edge is made up. */
function neediest(world: PondWorld, lot: Lot): Edge {
  const { Hippo, Served, Bound } = world.components;
  const coming = [...query(world, [Bound])].filter((float) => Bound.lot[float] === lot);
  const shares = world.hippos.map((hippo) => {
    const edge = Hippo.edge[hippo];
    return { edge, had: Served[lot][hippo] + coming.filter((float) => Bound.edge[float] === edge).length };
  });
  const least = Math.min(...shares.map(({ had }) => had));
  const tied = shares.filter(({ had }) => had === least);
  return pick(world.random, tied).edge;
}

/** Puts a thing on the water, with a velocity in units a second. */
export function addFloat(world: PondWorld, thing: Thing, from: Point, velocity: Point): number {
  const { Match, Float } = world.components;
  const sinksAt = tickOf(world) + ticksIn((1000 * LONGEST_DRIFT) / PACES[world.setup.mode].speed);
  const body = addBody(world.water, from, velocity);
  return spawn(world, Float, { id: ++Match.floats[world.match], thing, sinksAt, body });
}

function serve(world: PondWorld, thing: Thing): void {
  const { random } = world;
  const lot = lotOf(world, thing);
  const edge = neediest(world, lot);
  const from = pointOn(edge, nextBetween(random, -1, 1) * SPRINGS.along, nextBetween(random, -1, 1) * SPRINGS.depth);
  const to = pointOn(edge, nextBetween(random, -POND.reach, POND.reach));
  const scale = PACES[world.setup.mode].speed / Math.hypot(to.x - from.x, to.y - from.y);
  const float = addFloat(world, thing, from, { x: (to.x - from.x) * scale, y: (to.y - from.y) * scale });
  attach(world, float, world.components.Bound, { edge, lot });
}

const hasRoom = (world: PondWorld): boolean => query(world, [world.components.Float]).length < MOST_FLOATS;

/** Lets out what the conductor has launched, a piece at a time. */
export function waveSystem(world: PondWorld): void {
  const { Wave, Gone } = world.components;
  for (const wave of [...query(world, [Wave])].sort((a, b) => Wave.dueAt[a] - Wave.dueAt[b])) {
    if (Wave.dueAt[wave] > tickOf(world) || !hasRoom(world)) return;
    serve(world, Wave.thing[wave]);
    Wave.dueAt[wave] = tickOf(world) + ticksIn(WAVE_GAP_MS);
    if (--Wave.left[wave] === 0) addComponent(world, wave, Gone);
  }
}

/** Keeps food coming between launches: about half is the food to eat, and a fifth the food to leave. */
export function streamSystem(world: PondWorld): void {
  const { setup, random, match, components } = world;
  const isResting = tickOf(world) - components.Match.stirredAt[match] > ticksIn(REST_AFTER_MS);
  if (tickOf(world) % ticksIn(PACES[setup.mode].streamMs / setup.hippos.length) !== 0) return;
  if (isResting || !hasRoom(world)) return;
  const { eat, avoid } = ruleOf(world);
  const draw = nextFloat(random);
  serve(world, (draw < 0.5 ? eat : draw < 0.7 ? avoid : null) ?? pick(random, foodsIn(setup.folders)));
}

/** Counts each float for the first occupied edge that it reaches, and sinks one that is missed there or is too old. */
export function arrivalSystem(world: PondWorld): void {
  const { Float, Bound, Served, Gone } = world.components;
  const edges = world.setup.hippos.map(({ edge }) => edge);
  for (const float of query(world, [Float])) {
    const { position } = Float.body[float];
    const edge = nearestEdge(edges, position);
    const depth = depthOf(edge, position);
    if (depth >= POND.lane - POND.mouth && hasComponent(world, float, Bound)) {
      Served[Bound.lot[float]][hippoOn(world, edge)!]++;
      removeComponent(world, float, Bound);
    }
    if (depth >= POND.lane + POND.floatRadius || tickOf(world) >= Float.sinksAt[float])
      addComponent(world, float, Gone);
  }
}
