import type { EntityId } from "bitecs";
import type { Body, Engine } from "matter-js";
import { createStore, type Store } from "../../../components/store";
import type { Box, Line, MinigameWorld, Point } from "../../contract";
import { line } from "../../world";

/** A bin, by the middle of its foot. */
export interface Bin extends Point {
  id: string;
}

/** A thing to sort. Its id names its model and its words. */
export interface Waste {
  id: string;
  bin: string;
  /** The model of a new thing that can be made from it. */
  becomes?: string;
}

/** Where a sorting game is played. */
export interface Yard {
  /** The game's id, with which the keys of its strings begin. */
  game: string;
  /** Where each item waits to be sorted. */
  home: Point;
  bins: readonly Bin[];
  /** What a wrong bin does to the score. */
  penalty: number;
}

/** An item waits, then flies to a bin. The wrong bin tastes it and spits it on to the right one. */
export type Phase = "ready" | "flying" | "tasting" | "spat" | "binned";

interface ItemRow extends Point {
  waste: Waste;
  phase: Phase;
  /** The bin that it is being dragged at, is on its way to, or is in. */
  target: string | null;
  angle: number;
}

interface SorterRow {
  deck: readonly Waste[];
  /** How many items have been dealt. */
  turn: number;
  item: EntityId;
  /** The time until the item's next phase, or until the next item. */
  waitMs: number;
  score: number;
  right: number;
  streak: number;
  bestStreak: number;
  /** Where the pointer that holds the item landed. */
  grip: Point | null;
}

/** Makes the components of one round of sorting. */
export function createSortingComponents(): {
  Item: Store<ItemRow>;
  Sorter: Store<SorterRow>;
} {
  return {
    Item: createStore<ItemRow>("waste", "phase", "target", "x", "y", "angle"),
    Sorter: createStore<SorterRow>("deck", "turn", "item", "waitMs", "score", "right", "streak", "bestStreak", "grip"),
  };
}

/** The world of one round of sorting. `bodies` holds the items that have been thrown, oldest first. */
export type SortingWorld = MinigameWorld<ReturnType<typeof createSortingComponents>> & {
  yard: Yard;
  engine: Engine;
  bodies: Map<EntityId, Body>;
};

/** The part of the scene that counts as a bin. */
export function areaOf({ x, y }: Bin): Box {
  return { x: x - 88, y: y - 196, width: 176, height: 208 };
}

/** Where things go into a bin. */
export function mouthOf({ x, y }: Bin): Point {
  return { x, y: y - 135 };
}

/** The item that is being sorted. */
export function currentItem(world: SortingWorld): EntityId {
  return world.components.Sorter.item[world.round];
}

/** The name of the item that is being sorted. */
export function itemName(world: SortingWorld): Line {
  return line(`${world.yard.game}.item.${world.components.Item.waste[currentItem(world)].id}`);
}

/** The name of a bin. */
export function binName({ yard }: SortingWorld, bin: string): Line {
  return line(`${yard.game}.bin.${bin}`);
}
