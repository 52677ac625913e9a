import { bitsOf, createMachine, type Choice } from "../../../../content/routes/moves";
import { solve, type Plan } from "../../../../content/routes/solver";
import { FUELS, type Fuel } from "../../../../content/route-vocabulary";
import { barOf, fuelLeft } from "./bar";
import type { Command } from "./commands";
import { placeOf, planetIs, questionOf, type RouteWorld } from "./world";

/** The next thing to do: put a colour in a slot, answer a power-up, press GO, stop a lost flight or leave a dead end. */
export type Hint =
  | { type: "cell"; slot: number; fuel: Fuel }
  | { type: "choose"; choice: Choice }
  | { type: "go" | "lost" | "dead-end" };

/** One step towards the best score, keeping as much of the player's bar as can be kept. It prefers the `wanted` goals. */
export function hintFor(world: RouteWorld, wanted: readonly number[] = []): Hint {
  const { level } = world;
  const taken = bitsOf(level.planets.flatMap((_, place) => (planetIs(world, place, "Taken") ? [place] : [])));
  const machine = createMachine(level);
  const launch = (bar: Fuel[]) => machine.launch(placeOf(world), taken, bar);
  const preferred = (plans: Plan[]): Plan | undefined => plans.find(({ goal }) => wanted.includes(goal)) ?? plans[0];

  const asks = questionOf(world);
  if (asks) {
    const from = { ...launch(fuelLeft(world).map(({ fuel }) => fuel)), room: 0, stock: FUELS.map(() => 0), asks };
    const plan = preferred(solve(level, from).plans);
    return plan ? { type: "choose", choice: plan.legs[0].choices[0] } : { type: "lost" };
  }

  const best = preferred(solve(level, launch([])).plans);
  const bar = barOf(world).map(({ fuel }) => fuel);
  for (let kept = bar.length; best && kept >= 0; kept--) {
    const { plans } = solve(level, launch(bar.slice(0, kept)));
    const plan = plans.find(({ goal, score }) => goal === best.goal && score === best.score);
    if (!plan) continue;
    const [fuel] = plan.legs[0].cells;
    return fuel ? { type: "cell", slot: kept, fuel } : { type: "go" };
  }
  return { type: "dead-end" };
}

/** What a colour's button does. It adds a cell, unless a hint wants that colour in place of one that is there. */
export function pumpCommand(world: RouteWorld, fuel: Fuel, hint?: Hint): Command {
  const isSwap = hint?.type === "cell" && hint.fuel === fuel && hint.slot < barOf(world).length;
  return isSwap ? { type: "swap", slot: hint.slot, fuel } : { type: "add", fuel };
}
