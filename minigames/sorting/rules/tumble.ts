import { removeEntity, type EntityId } from "bitecs";
import Matter, { type Engine } from "matter-js";
import { nextBetween } from "../../../components/random";
import { STEP_MS } from "../../world";
import { mouthOf, type Bin, type SortingWorld } from "./world";

const { Bodies, Body, Composite } = Matter;

/** Scene units a millisecond, each millisecond. */
const GRAVITY = 0.003;

const WALL = 60;
const BELLY = { halfWidth: 50, floor: 27 };
const ITEM = { width: 34, height: 48 };

/** Any more than this would stick out of a bin, so the oldest goes. */
const MOST_IN_BIN = 3;

/** Each bin is a collision group of its own, because the walls of two may overlap. */
const insideBin = (index: number) => ({ group: index + 1, category: 1, mask: 0 });
const IN_THE_AIR = { group: 0, category: 1, mask: 0 };

/** An engine with a floor and two walls for each bin. */
export function createBinEngine(bins: readonly Bin[]): Engine {
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 1, scale: GRAVITY } });
  bins.forEach(({ x, y }, index) => {
    const fixed = { isStatic: true, collisionFilter: insideBin(index) };
    const sides = [-1, 1].map((side) =>
      Bodies.rectangle(x + side * (BELLY.halfWidth + WALL / 2), y - 150, WALL, 400, fixed),
    );
    Composite.add(engine.world, [...sides, Bodies.rectangle(x, y - BELLY.floor + WALL / 2, 240, WALL, fixed)]);
  });
  return engine;
}

/** Throws an item so that it comes down in a bin's mouth after some time. */
export function toss(world: SortingWorld, item: EntityId, bin: Bin, flightMs: number): void {
  const { Item } = world.components;
  const [x, y] = [Item.x[item], Item.y[item]];
  const body =
    world.bodies.get(item) ??
    Bodies.rectangle(x, y, ITEM.width, ITEM.height, { chamfer: { radius: 10 }, frictionAir: 0, restitution: 0.45 });
  if (!world.bodies.has(item)) Composite.add(world.engine.world, body);
  world.bodies.set(item, body);
  body.collisionFilter = IN_THE_AIR;
  const mouth = mouthOf(bin);
  const rise = (GRAVITY * (flightMs + STEP_MS)) / 2;
  Body.setPosition(body, { x, y });
  Body.setVelocity(body, { x: ((mouth.x - x) / flightMs) * STEP_MS, y: ((mouth.y - y) / flightMs - rise) * STEP_MS });
  Body.setAngularVelocity(body, nextBetween(world.random, 0.12, 0.3) * (mouth.x < x ? -1 : 1));
}

/** Lets an item that has reached a bin's mouth tumble on to what is already there. */
export function swallow(world: SortingWorld, item: EntityId, bin: Bin): void {
  const { Item } = world.components;
  const inside = [...world.bodies].filter(([other]) => Item.target[other] === bin.id);
  for (const [old, body] of inside.splice(0, inside.length - MOST_IN_BIN)) {
    Composite.remove(world.engine.world, body);
    world.bodies.delete(old);
    removeEntity(world, old);
  }
  const body = world.bodies.get(item);
  if (!body) return;
  body.collisionFilter = insideBin(world.yard.bins.indexOf(bin));
  Body.setPosition(body, mouthOf(bin));
  Body.setVelocity(body, { x: nextBetween(world.random, -5, 5), y: 6 });
}

/** Moves every thrown item on by one step. One that a bin is tasting stays in its mouth. */
export function tumbleSystem(world: SortingWorld): void {
  const { Item } = world.components;
  Matter.Engine.update(world.engine, world.stepMs);
  world.bodies.forEach(({ position, angle }, item) => {
    if (Item.phase[item] === "tasting") return;
    Item.x[item] = position.x;
    Item.y[item] = position.y;
    Item.angle[item] = angle;
  });
}
