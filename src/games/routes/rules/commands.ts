import { addComponent, removeComponent } from "bitecs";
import { fuelsOf, stockOf, warpsFrom } from "../../../../content/routes/chart";
import type { Choice } from "../../../../content/routes/moves";
import { FUELS, type Fuel } from "../../../../content/route-vocabulary";
import { addCell, barOf, fuelLeft, moveCell, removeCells, stockLeft, swapCell } from "./bar";
import { depart, flightSystem, setPhase, towSystem } from "./flight";
import { phaseOf, placeOf, questionOf, type Phase, type RouteEvent, type RouteWorld } from "./world";

/** All that can be done to a level. `step` moves a flight on, at whatever pace the page likes. */
export type Command =
  | { type: "add"; fuel: Fuel }
  | { type: "swap"; slot: number; fuel: Fuel }
  | { type: "remove"; slot: number }
  | { type: "move"; slot: number; to: number }
  | { type: "choose"; choice: Choice }
  | { type: "go" | "stop" | "step" };

/** Why a command changed nothing. */
export type Refusal = "not-now" | "full" | "no-stock" | "sealed" | "no-fuel";

const PHASES: Record<Command["type"], Phase[]> = {
  add: ["planning"],
  swap: ["planning"],
  remove: ["planning"],
  move: ["planning"],
  go: ["planning"],
  step: ["flying"],
  choose: ["choosing"],
  stop: ["flying", "choosing", "stuck"],
};

/** The answers that the waiting power-up takes, besides null. */
export function choicesOf(world: RouteWorld): Exclude<Choice, null>[] {
  const question = questionOf(world);
  if (question === "warp") return warpsFrom(world.level, placeOf(world));
  if (question === "eject") return FUELS.filter((fuel) => fuelLeft(world).some((cell) => cell.fuel === fuel));
  return question ? fuelsOf(world.level) : [];
}

function refusalOf(world: RouteWorld, command: Command): Refusal | undefined {
  const bar = barOf(world);
  if (!PHASES[command.type].includes(phaseOf(world))) return "not-now";
  if (("slot" in command && !bar[command.slot]) || ("to" in command && !bar[command.to])) return "not-now";
  if (command.type === "choose" && ![null, ...choicesOf(world)].includes(command.choice)) return "not-now";
  if (command.type === "go" && bar.length === 0) return "no-fuel";
  if (world.level.sealed && ["add", "swap", "remove"].includes(command.type)) return "sealed";
  if (command.type === "swap" && stockOf(world.level, command.fuel) === 0) return "no-stock";
  if (command.type !== "add") return;
  return bar.length >= world.level.cells ? "full" : stockLeft(world, command.fuel) <= 0 ? "no-stock" : undefined;
}

function powerUpSystem(world: RouteWorld, choice: Choice): RouteEvent[] {
  const { Asking, Spare, Spent } = world.components;
  const question = questionOf(world);
  removeComponent(world, world.probe, Asking);
  setPhase(world, "flying");
  if (choice === null) return [];
  if (typeof choice === "number") return depart(world, choice, null);
  if (question === "spare") {
    const next = barOf(world).findIndex(({ isSpent }) => !isSpent);
    addComponent(world, addCell(world, choice, next < 0 ? undefined : next), Spare);
    return [];
  }
  addComponent(world, fuelLeft(world).find(({ fuel }) => fuel === choice)!.entity, Spent);
  return [{ type: "ejected", at: placeOf(world), fuel: choice }];
}

/** Carries out a command and tells what happened, or else refuses it by name. */
export function apply(world: RouteWorld, command: Command): RouteEvent[] | Refusal {
  const refusal = refusalOf(world, command);
  if (refusal) return refusal;
  if (command.type === "step") return flightSystem(world);
  if (command.type === "stop") return towSystem(world);
  if (command.type === "choose") return powerUpSystem(world, command.choice);
  if (command.type === "add") addCell(world, command.fuel);
  if (command.type === "swap") swapCell(world, command.slot, command.fuel);
  if (command.type === "remove") removeCells(world, [barOf(world)[command.slot].entity]);
  if (command.type === "move") moveCell(world, command.slot, command.to);
  if (command.type === "go") setPhase(world, "flying");
  return [];
}
