import { addComponent, hasComponent, query, removeComponent, type EntityId } from "bitecs";
import { attach } from "../../../../components/store";
import { POND, pointOn, withinReach, type Edge } from "./edges";
import { slide } from "./movement";
import { outcomeOf, pointsFor } from "./scoring";
import { isTrap, STEP_MS, ticksIn, type Trap } from "./vocabulary";
import { hippoOn, ruleOf, tickOf, type PondWorld } from "./world";

/** How long each trap hinders a hippo. */
export const TROUBLE_MS: Record<Trap, number> = { burn: 3000, freeze: 3000, grow: 5000 };

/** The trap that a hippo is suffering from. */
export function troubleOf(world: PondWorld, hippo: EntityId): Trap | null {
  const { Trouble } = world.components;
  return hasComponent(world, hippo, Trouble) ? Trouble.trap[hippo] : null;
}

/** Sends a child's hippo towards a place along its edge. */
export function steer(world: PondWorld, edge: Edge, aim: number): void {
  const { Match, Hippo, Bot } = world.components;
  const hippo = hippoOn(world, edge);
  if (hippo === undefined || hasComponent(world, hippo, Bot)) return;
  Hippo.aim[hippo] = withinReach(aim);
  Match.stirredAt[world.match] = tickOf(world);
}

/** Puts a hippo to sleep while its child is gone, or wakes it. */
export function setAway(world: PondWorld, edge: Edge, isAway: boolean): void {
  const hippo = hippoOn(world, edge);
  if (hippo !== undefined) (isAway ? addComponent : removeComponent)(world, hippo, world.components.Away);
}

/** Ends the troubles that have had their time, and slides each hippo towards its aim. */
export function movementSystem(world: PondWorld): void {
  const { Hippo, Trouble } = world.components;
  for (const hippo of world.hippos) {
    if (troubleOf(world, hippo) && tickOf(world) >= Trouble.endsAt[hippo]) removeComponent(world, hippo, Trouble);
    Hippo.at[hippo] = slide(Hippo.at[hippo], Hippo.aim[hippo], troubleOf(world, hippo), STEP_MS);
  }
}

function swallow(world: PondWorld, hippo: EntityId, float: EntityId): void {
  const { Hippo, Float, Trouble, Gone } = world.components;
  const thing = Float.thing[float];
  const outcome = outcomeOf(ruleOf(world), thing);
  const points = pointsFor(outcome, Hippo.score[hippo]);
  const score = (Hippo.score[hippo] += points);
  if (isTrap(thing)) attach(world, hippo, Trouble, { trap: thing, endsAt: tickOf(world) + ticksIn(TROUBLE_MS[thing]) });
  addComponent(world, float, Gone);
  world.events.push({ type: "catch", edge: Hippo.edge[hippo], float: Float.id[float], thing, outcome, points, score });
}

/** One trap at a time, so that no child is held frozen by one after another. */
function canCatch(world: PondWorld, hippo: EntityId, float: EntityId): boolean {
  const { Away, Float } = world.components;
  const trouble = troubleOf(world, hippo);
  return !hasComponent(world, hippo, Away) && trouble !== "burn" && !(trouble && isTrap(Float.thing[float]));
}

/** Gives each float to the nearest hippo that has it in reach of an open mouth. */
export function catchSystem(world: PondWorld): void {
  const { Hippo, Float, Gone } = world.components;
  const mouths = world.hippos.map((hippo) => ({ hippo, ...pointOn(Hippo.edge[hippo], Hippo.at[hippo]) }));
  for (const float of query(world, [Float])) {
    const { position } = Float.body[float];
    let nearest: { hippo?: EntityId; gap: number } = { gap: POND.mouth };
    for (const { hippo, x, y } of mouths) {
      const gap = Math.sqrt((position.x - x) ** 2 + (position.y - y) ** 2);
      if (gap < nearest.gap && canCatch(world, hippo, float)) nearest = { hippo, gap };
    }
    if (nearest.hippo !== undefined && !hasComponent(world, float, Gone)) swallow(world, nearest.hippo, float);
  }
}
