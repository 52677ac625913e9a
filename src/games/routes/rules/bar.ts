import { hasComponent, query, removeEntity, type EntityId } from "bitecs";
import { spawn } from "../../../../components/store";
import { stockOf } from "../../../../content/routes/chart";
import type { Fuel } from "../../../../content/route-vocabulary";
import type { RouteWorld } from "./world";

/** A cell of the fuel bar. */
export interface BarCell {
  entity: EntityId;
  fuel: Fuel;
  isSpent: boolean;
}

/** The bar's cells, in the order that they burn. */
export function barOf(world: RouteWorld): BarCell[] {
  const { Cell, Spent } = world.components;
  return [...query(world, [Cell])]
    .sort((a, b) => Cell.slot[a] - Cell.slot[b])
    .map((entity) => ({ entity, fuel: Cell.fuel[entity], isSpent: hasComponent(world, entity, Spent) }));
}

/** The cells that are still to burn. */
export const fuelLeft = (world: RouteWorld): BarCell[] => barOf(world).filter(({ isSpent }) => !isSpent);

/** How many more cells of a colour the level's stock holds. */
export function stockLeft(world: RouteWorld, fuel: Fuel): number {
  const { Spare } = world.components;
  const used = barOf(world).filter((cell) => cell.fuel === fuel && !hasComponent(world, cell.entity, Spare));
  return stockOf(world.level, fuel) - used.length;
}

function rearrange(world: RouteWorld, change: (cells: EntityId[]) => unknown): void {
  const cells = barOf(world).map(({ entity }) => entity);
  change(cells);
  cells.forEach((cell, slot) => (world.components.Cell.slot[cell] = slot));
}

/** Moves a cell to another slot. Those between close up or make room. */
export function moveCell(world: RouteWorld, from: number, to: number): void {
  rearrange(world, (cells) => cells.splice(to, 0, ...cells.splice(from, 1)));
}

/** Puts a new cell in a slot, or else at the end. */
export function addCell(world: RouteWorld, fuel: Fuel, slot?: number): EntityId {
  const end = barOf(world).length;
  const cell = spawn(world, world.components.Cell, { fuel, slot: end });
  moveCell(world, end, slot ?? end);
  return cell;
}

/** Takes cells out of the bar, and closes the gaps. */
export function removeCells(world: RouteWorld, cells: readonly EntityId[]): void {
  for (const cell of cells) removeEntity(world, cell);
  rearrange(world, () => {});
}

/** Puts a colour in a filled slot: a new cell in place of the old, or with none in stock the bar's last of that colour. */
export function swapCell(world: RouteWorld, slot: number, fuel: Fuel): void {
  const bar = barOf(world);
  if (stockLeft(world, fuel) <= 0)
    return moveCell(
      world,
      bar.findLastIndex((cell) => cell.fuel === fuel),
      slot,
    );
  removeCells(world, [bar[slot].entity]);
  addCell(world, fuel, slot);
}
