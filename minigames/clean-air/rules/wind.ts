import type { EntityId } from "bitecs";
import Matter from "matter-js";
import { nextBetween } from "../../../components/random";
import type { Point } from "../../contract";
import { STEP_MS } from "../../world";
import { AIR, INTAKE, TEMPERS, type CleanAirWorld } from "./state";

const WALL = 200;
const CLEANER_RADIUS = 62;
const GUST_REACH = 190;
const GUST_SPEED = 2.6;
const DASH_SPEED = 3.4;
const FASTEST = 6;

/** The share of the gap to the wind's speed that a sprite makes up in a step. */
const DRAG = 0.025;

const EYE = { x: AIR.x + AIR.width / 2, y: AIR.y + AIR.height * 0.45 };

/** A weightless room: four walls and the air cleaner. */
export function createEngine(): Matter.Engine {
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
  const fixed = { isStatic: true };
  const [middleX, middleY] = [AIR.x + AIR.width / 2, AIR.y + AIR.height / 2];
  for (const side of [-1, 1]) {
    Matter.Composite.add(engine.world, [
      Matter.Bodies.rectangle(middleX + (side * (AIR.width + WALL)) / 2, middleY, WALL, AIR.height * 2, fixed),
      Matter.Bodies.rectangle(middleX, middleY + (side * (AIR.height + WALL)) / 2, AIR.width * 2, WALL, fixed),
    ]);
  }
  Matter.Composite.add(engine.world, Matter.Bodies.circle(INTAKE.x, INTAKE.y + 30, CLEANER_RADIUS, fixed));
  return engine;
}

/** Lets a sprite loose in the room. */
export function release(world: CleanAirWorld, sprite: EntityId): void {
  const { Smog } = world.components;
  const bouncy = { restitution: 0.9, friction: 0, frictionAir: 0, inertia: Infinity };
  const body = Matter.Bodies.circle(Smog.x[sprite], Smog.y[sprite], TEMPERS[Smog.temper[sprite]].radius, bouncy);
  world.bodies.set(sprite, body);
  Matter.Composite.add(world.engine.world, body);
}

/** Takes a sprite out of the jostle. */
export function withdraw(world: CleanAirWorld, sprite: EntityId): void {
  const body = world.bodies.get(sprite);
  if (body) Matter.Composite.remove(world.engine.world, body);
  world.bodies.delete(sprite);
}

/** `Math.hypot` allocates on each call. */
const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

function push(body: Matter.Body, x: number, y: number): void {
  const { velocity } = body;
  const limit = Math.min(1, FASTEST / lengthOf(velocity.x + x, velocity.y + y));
  velocity.x = (velocity.x + x) * limit;
  velocity.y = (velocity.y + y) * limit;
  Matter.Body.setVelocity(body, velocity);
}

/** Nudges the sprites near a point away from it. The shy ones bolt. */
export function gust(world: CleanAirWorld, from: Point): void {
  for (const [sprite, body] of world.bodies) {
    const [x, y] = [body.position.x - from.x, body.position.y - from.y];
    const distance = Math.max(1, Math.hypot(x, y));
    const fright = world.components.Smog.temper[sprite] === "shy" ? 2.5 : 1;
    const strength = (Math.max(0, 1 - distance / GUST_REACH) * GUST_SPEED * fright) / distance;
    push(body, x * strength, y * strength);
  }
}

/** Carries the loose sprites round the room on the cleaner's wind, and lets the zippy ones dash across it. */
export function windSystem(world: CleanAirWorld): void {
  const { Room, Smog } = world.components;
  const { random, round, stepMs } = world;
  const drag = (DRAG * stepMs) / STEP_MS;
  world.bodies.forEach((body, sprite) => {
    const temper = Smog.temper[sprite];
    const across = (body.position.x - EYE.x) / 2;
    const down = body.position.y - EYE.y;
    const pace = (TEMPERS[temper].speed * Room.swirl[round]) / Math.max(30, lengthOf(across, down));
    const now = body.velocity;
    push(body, (-down * pace * 1.6 - now.x) * drag, (across * pace * 0.8 - now.y) * drag);
    if (temper !== "zippy" || (Smog.dashMs[sprite] -= stepMs) > 0) return;
    Smog.dashMs[sprite] = nextBetween(random, 1600, 3000);
    push(body, -Math.sign(across) * DASH_SPEED, nextBetween(random, -1.5, 1.5));
  });
  Matter.Engine.update(world.engine, stepMs);
  world.bodies.forEach((body, sprite) => {
    Smog.x[sprite] = body.position.x;
    Smog.y[sprite] = body.position.y;
    Smog.lean[sprite] += (body.velocity.x * 0.1 - Smog.lean[sprite]) * drag * 6;
  });
}
