import { removeEntity, type EntityId } from "bitecs";
import Matter, { type Body } from "matter-js";
import { nextBetween } from "../../../components/random";
import { spawn } from "../../../components/store";
import { emit, line } from "../../world";
import { DROPS, floorOf, INLET, ORDER, POND, rightLayers, SPOUT, TANK, type BiofilterWorld, type Bed } from "./world";

const { Bodies, Composite } = Matter;

const DROP_EVERY_MS = 32;
const DROP_RADIUS = 5;
const WALL = 60;

/** Units a step. It makes drops trickle, and keeps them from passing through a grain. */
const FASTEST = 4;

/** The grains that drops find their way around: so many to a row, of some radius. */
const GRAINS: Record<Bed, { across: number; radius: number }> = {
  plants: { across: 5, radius: 7 },
  gravel: { across: 5, radius: 13 },
  sand: { across: 10, radius: 3 },
  charcoal: { across: 7, radius: 7 },
};

function grainsOf(layer: Bed, slot: number): Body[] {
  const { across, radius } = GRAINS[layer];
  const gap = TANK.width / across;
  return [0, 1].flatMap((row) =>
    Array.from({ length: across - row }, (_, column) => {
      const x = TANK.x - TANK.width / 2 + (column + (1 + row) / 2) * gap;
      // A grain at the glass would leave a gap too narrow for a drop, so each row is drawn in from it.
      return Bodies.circle(TANK.x + (x - TANK.x) * 0.9, floorOf(slot) - 18 - row * 35, radius, { isStatic: true });
    }),
  );
}

function openValve(world: BiofilterWorld): void {
  const glass = [-1, 1].map((side) =>
    Bodies.rectangle(TANK.x + (side * (TANK.width + WALL)) / 2, TANK.y - 200, WALL, 400, { isStatic: true }),
  );
  Composite.add(world.engine.world, [...glass, ...world.components.Filter.stack[world.round].flatMap(grainsOf)]);
  emit(world, { type: "sound", id: "rain" });
}

function pour(world: BiofilterWorld): void {
  const { Drop, Filter } = world.components;
  const { random } = world;
  const at = { x: INLET.x + nextBetween(random, -12, 12), y: INLET.y };
  const body = Bodies.circle(at.x, at.y, DROP_RADIUS, {
    friction: 0,
    frictionStatic: 0,
    frictionAir: 0,
    restitution: 0.35,
    collisionFilter: { group: -1, category: 1, mask: 1 },
  });
  Matter.Body.setVelocity(body, { x: nextBetween(random, -4, 4), y: 2 });
  Composite.add(world.engine.world, body);
  world.bodies.set(spawn(world, Drop, { ...at, mud: ORDER.length, slot: ORDER.length - 1, isOut: false }), body);
  Filter.poured[world.round]++;
}

function sayVerdict(world: BiofilterWorld): void {
  const right = rightLayers(world);
  const water = right === ORDER.length ? "clear" : right >= 2 ? "cloudy" : "muddy";
  emit(
    world,
    { type: "say", line: line(`biofilter.water.${water}`), tone: water === "muddy" ? "plain" : "good" },
    { type: "sound", id: { clear: "win", cloudy: "right", muddy: "fail" }[water] },
    { type: "sound", id: "biofilter-croak" },
    { type: "cue", name: water, ...POND },
  );
}

function arrive(world: BiofilterWorld, drop: EntityId, body: Body): void {
  const arrived = ++world.components.Filter.arrived[world.round];
  if (arrived % 5 === 1) {
    emit(
      world,
      { type: "sound", id: "biofilter-drip", rate: nextBetween(world.random, 0.8, 1.4) },
      { type: "cue", name: "splash", ...body.position },
    );
  }
  if (arrived === DROPS / 2) sayVerdict(world);
  Composite.remove(world.engine.world, body);
  world.bodies.delete(drop);
  removeEntity(world, drop);
}

function trickle(world: BiofilterWorld, drop: EntityId, body: Body): void {
  const { Drop, Filter } = world.components;
  const slot = Drop.slot[drop];
  if (body.speed > FASTEST) Matter.Body.setSpeed(body, FASTEST);
  if (slot >= 0 && body.position.y > floorOf(slot + 0.5)) {
    Drop.slot[drop]--;
    if (Filter.stack[world.round][slot] === ORDER[slot]) {
      Drop.mud[drop]--;
      emit(world, { type: "cue", name: "caught", entity: drop, ...body.position });
    }
  }
  if (body.position.y < TANK.y) return;
  Drop.isOut[drop] = true;
  body.collisionFilter.mask = 0;
  Matter.Body.setPosition(body, SPOUT);
  Matter.Body.setVelocity(body, { x: nextBetween(world.random, 4.5, 7.5), y: nextBetween(world.random, -9.5, -6.5) });
}

/** Pours muddy drops through the tank and into the pond. Each layer in its right place takes some of a drop's mud. */
export function waterSystem(world: BiofilterWorld): void {
  const { Drop, Filter } = world.components;
  const { round } = world;
  if (Filter.runMs[round] === 0) openValve(world);
  Filter.runMs[round] += world.stepMs;
  if (Filter.poured[round] < Math.min(DROPS, Filter.runMs[round] / DROP_EVERY_MS)) pour(world);
  Matter.Engine.update(world.engine, world.stepMs);
  for (const [drop, body] of world.bodies) {
    if (!Drop.isOut[drop]) trickle(world, drop, body);
    Drop.x[drop] = body.position.x;
    Drop.y[drop] = body.position.y;
    if (Drop.isOut[drop] && body.velocity.y > 0 && body.position.y > POND.y + 12) arrive(world, drop, body);
  }
}
