import Matter, { type Body, type Engine } from "matter-js";
import type { Point } from "../../../../components/geometry";
import { EDGES, isLevel, POND, pointOn } from "./edges";
import { STEP_MS } from "./vocabulary";

const { Bodies, Composite } = Matter;
const BANK_THICKNESS = 120;
/**
 * Matter takes a contact slower than two units a step for resting, and gives it no bounce. So its clock is run this many
 * times slower and its bodies this many times faster, which is the same motion with every bump a bounce.
 */
const HASTE = 20;
/** Units a second, for each unit of Matter's speed. */
const SPEED_UNIT = 1000 / STEP_MS / HASTE;
const SLIPPERY = { restitution: 1, friction: 0, frictionStatic: 0, frictionAir: 0 };
/** Matter's circles are polygons, and each side costs time in every step. */
const FLOAT_SIDES = 10;

/** Still water between four banks, with a rock in each corner. */
export function createWater(): Engine {
  const water = Matter.Engine.create({ gravity: { scale: 0 }, positionIterations: 3, velocityIterations: 2 });
  const length = 2 * (POND.bank + BANK_THICKNESS);
  for (const edge of EDGES) {
    const { x, y } = pointOn(edge, 0, POND.bank + BANK_THICKNESS / 2);
    const [width, height] = isLevel(edge) ? [length, BANK_THICKNESS] : [BANK_THICKNESS, length];
    Composite.add(water.world, Bodies.rectangle(x, y, width, height, { isStatic: true }));
  }
  for (const x of [-POND.bank, POND.bank])
    for (const y of [-POND.bank, POND.bank])
      Composite.add(water.world, Bodies.circle(x, y, POND.cornerRadius, { isStatic: true }, 16));
  return water;
}

/** Puts a round body on the water. Its velocity is in units a second. */
export function addBody(water: Engine, { x, y }: Point, velocity: Point): Body {
  const body = Bodies.circle(x, y, POND.floatRadius, { ...SLIPPERY, inertia: Infinity }, FLOAT_SIDES);
  Matter.Body.setVelocity(body, Matter.Vector.div(velocity, SPEED_UNIT));
  Composite.add(water.world, body);
  return body;
}

/** Takes a body off the water. */
export function removeBody(water: Engine, body: Body): void {
  Composite.remove(water.world, body);
}

/** A body's velocity in units a second. */
export const velocityOf = (body: Body): Point => Matter.Vector.mult(body.velocity, SPEED_UNIT);

/** Moves the water on a step. The current then brings each body back to one speed, so a bump only turns it. */
export function stepWater(water: Engine, speed: number): void {
  Matter.Engine.update(water, STEP_MS / HASTE);
  const wanted = speed / SPEED_UNIT;
  for (const body of water.world.bodies)
    if (!body.isStatic && Math.abs(body.speed - wanted) > wanted / 50) Matter.Body.setSpeed(body, wanted);
}
