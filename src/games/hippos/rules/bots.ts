import { hasComponent, type EntityId } from "bitecs";
import { chance, nextBetween } from "../../../../components/random";
import { alongOf, depthOf, POND, withinReach, type Edge } from "./edges";
import { velocityOf } from "./physics";
import { outcomeOf } from "./scoring";
import { ticksIn } from "./vocabulary";
import { floatsOf, ruleOf, tickOf, type PondWorld } from "./world";

/** A bot looks up this seldom, half the time sees nothing, and misjudges by this much, so that a child can beat it. */
const BOT = { thinkMs: 900, attention: 0.5, slip: 95, foresightSeconds: 1.6 };

/** Where and how soon a float will cross an edge's lane if nothing bumps it. */
function forecast(world: PondWorld, edge: Edge, float: EntityId) {
  const { body, thing } = world.components.Float;
  const velocity = velocityOf(body[float]);
  const seconds = (POND.lane - depthOf(edge, body[float].position)) / depthOf(edge, velocity);
  const along = alongOf(edge, body[float].position) + alongOf(edge, velocity) * seconds;
  return { seconds, along, outcome: outcomeOf(ruleOf(world), thing[float]) };
}

/** Goes for the next good piece, or else gets out of the way of a bad one. */
function chooseAim(world: PondWorld, edge: Edge, at: number): number {
  const coming = floatsOf(world)
    .map((float) => forecast(world, edge, float))
    .filter(({ seconds }) => seconds > 0 && seconds < BOT.foresightSeconds)
    .sort((a, b) => a.seconds - b.seconds);
  const good = coming.find(({ outcome }) => outcome === "correct" || outcome === "early");
  if (good) return good.along + nextBetween(world.random, -BOT.slip, BOT.slip);
  const threat = coming.find(({ along }) => Math.abs(along - at) < POND.mouth);
  return threat ? threat.along - Math.sign(threat.along || 1) * 2 * POND.mouth : at;
}

/** Steers the hippos that have no child, each at its own moment. */
export function botSystem(world: PondWorld): void {
  const { Hippo, Bot } = world.components;
  world.hippos.forEach((hippo, seat) => {
    const isThinking = (tickOf(world) + seat * 13) % ticksIn(BOT.thinkMs) === 0 && hasComponent(world, hippo, Bot);
    if (isThinking && chance(world.random, BOT.attention))
      Hippo.aim[hippo] = withinReach(chooseAim(world, Hippo.edge[hippo], Hippo.at[hippo]));
  });
}
