import { hasComponent, query, removeEntity } from "bitecs";
import { botSystem } from "./bots";
import type { FloatFrame, Frame } from "./frame";
import { catchSystem, movementSystem, troubleOf } from "./hippos";
import { endingSystem } from "./launching";
import { PACES } from "./pace";
import { removeBody, stepWater } from "./physics";
import { arrivalSystem, streamSystem, waveSystem } from "./spawning";
import { floatsOf, ruleOf, tickOf, type PondWorld } from "./world";

function driftSystem({ water, setup }: PondWorld): void {
  stepWater(water, PACES[setup.mode].speed);
}

function disposalSystem(world: PondWorld): void {
  const { Gone, Float } = world.components;
  for (const entity of [...query(world, [Gone])]) {
    if (hasComponent(world, entity, Float)) removeBody(world.water, Float.body[entity]);
    removeEntity(world, entity);
  }
}

const SCHEDULE = [
  waveSystem,
  streamSystem,
  botSystem,
  movementSystem,
  driftSystem,
  arrivalSystem,
  catchSystem,
  endingSystem,
  disposalSystem,
];

/** Whether the match has ended. */
export const isOver = ({ components, match }: PondWorld): boolean => components.Match.phase[match] === "over";

/** Moves a match on by one fixed step. */
export function stepPond(world: PondWorld): void {
  if (isOver(world)) return;
  world.components.Match.tick[world.match]++;
  for (const system of SCHEDULE) system(world);
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** The match as screens show it. It takes the events with it, so each is in one frame only. */
export function takeFrame(world: PondWorld): Frame {
  const { Match, Hippo, Float, Away } = world.components;
  return {
    ...ruleOf(world),
    tick: tickOf(world),
    phase: Match.phase[world.match],
    launches: Match.launches[world.match],
    last: Match.last[world.match],
    hippos: world.hippos.map((hippo) => ({
      edge: Hippo.edge[hippo],
      at: tenths(Hippo.at[hippo]),
      aim: tenths(Hippo.aim[hippo]),
      score: Hippo.score[hippo],
      trouble: troubleOf(world, hippo),
      isAway: hasComponent(world, hippo, Away),
    })),
    floats: floatsOf(world).map((float): FloatFrame => {
      const { x, y } = Float.body[float].position;
      return [Float.id[float], Float.thing[float], tenths(x), tenths(y)];
    }),
    events: world.events.splice(0),
  };
}
