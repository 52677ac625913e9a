import type { EntityId } from "bitecs";
import type { Body, Engine } from "matter-js";
import { createStore, type Store } from "../../../components/store";
import type { MinigameWorld, Point } from "../../contract";

/** The layers in the order that they are built, from the bottom up. */
export const ORDER = ["charcoal", "sand", "gravel", "plants"] as const;

/** One of the filter's layers. */
export type Bed = (typeof ORDER)[number];

/** The inside of the tank, by the middle of its floor. */
export const TANK = { x: -130, y: 408, width: 240, layerHeight: 70 };

/** Where the street's drain pours into the tank. */
export const INLET = { x: TANK.x, y: 62 };

/** Where the water leaves the tank's stand. */
export const SPOUT = { x: TANK.x + 168, y: TANK.y + 9 };

/** The middle of the pond's surface. */
export const POND = { x: 275, y: 392 };

/** How many drops run through the filter. */
export const DROPS = 60;

interface FilterRow {
  /** The layers in the order of their buttons. */
  shelf: Bed[];
  /** What is in the tank, from the bottom up. */
  stack: Bed[];
  runMs: number;
  poured: number;
  arrived: number;
}

interface DropRow extends Point {
  /** From 4 as it comes off the street, down to 0 for clear. */
  mud: number;
  /** The slot that it must get through next, or -1 under them all. */
  slot: number;
  isOut: boolean;
}

/** Makes the components of one round. */
export function createComponents(): { Filter: Store<FilterRow>; Drop: Store<DropRow> } {
  return {
    Filter: createStore<FilterRow>("shelf", "stack", "runMs", "poured", "arrived"),
    Drop: createStore<DropRow>("x", "y", "mud", "slot", "isOut"),
  };
}

/** The world of one filter. `bodies` holds the drops that are on their way. */
export type BiofilterWorld = MinigameWorld<ReturnType<typeof createComponents>> & {
  engine: Engine;
  bodies: Map<EntityId, Body>;
};

/** The height of the bottom of a slot, where slot 0 is on the tank's floor. */
export function floorOf(slot: number): number {
  return TANK.y - slot * TANK.layerHeight;
}

/** How many layers are in their right places. */
export function rightLayers(world: BiofilterWorld): number {
  return world.components.Filter.stack[world.round].filter((layer, slot) => layer === ORDER[slot]).length;
}

/** How clear the pond has become, from 0 to 1. */
export function clarity(world: BiofilterWorld): number {
  return (world.components.Filter.arrived[world.round] / DROPS) * (rightLayers(world) / ORDER.length);
}
