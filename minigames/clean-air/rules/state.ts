import type { EntityId } from "bitecs";
import type { Body, Engine } from "matter-js";
import { createStore, type Store } from "../../../components/store";
import type { MinigameWorld, Point } from "../../contract";

/** How many Smog Sprites are in the room. */
export const SPRITE_COUNT = 12;

/** The air that they float in. */
export const AIR = { x: -335, y: 14, width: 670, height: 350 };

/** The top of the air cleaner, where they go in. */
export const INTAKE = { x: 0, y: 352 };

/** How long one takes to be blown there. */
export const FLIGHT_MS = 620;

/** What each kind of sprite is like. `speed` is in units a step. */
export const TEMPERS = {
  cheeky: { radius: 39, speed: 1 },
  sleepy: { radius: 40, speed: 0.35 },
  zippy: { radius: 35, speed: 1.6 },
  shy: { radius: 36, speed: 0.8 },
  chubby: { radius: 54, speed: 0.5 },
};

/** A kind of sprite. */
export type Temper = keyof typeof TEMPERS;

interface Components {
  Room: Store<{ caught: number; streak: number; bestStreak: number; sinceCatchMs: number; swirl: number }>;
  /** The pointer while it is down, and how many more sprites its stroke can blow away. */
  Stroke: Store<Point & { breath: number }>;
  /** Once `caught`, its place is where that happened, and `flownMs` counts its way to the cleaner. */
  Smog: Store<Point & { temper: Temper; lean: number; caught: boolean; flownMs: number; dashMs: number }>;
}

/** Makes a round's stores. */
export function createComponents(): Components {
  return {
    Room: createStore("caught", "streak", "bestStreak", "sinceCatchMs", "swirl"),
    Stroke: createStore("x", "y", "breath"),
    Smog: createStore("x", "y", "temper", "lean", "caught", "flownMs", "dashMs"),
  };
}

/** The world of one room. `bodies` holds the sprites that are still loose. */
export type CleanAirWorld = MinigameWorld<Components> & {
  engine: Engine;
  bodies: Map<EntityId, Body>;
};
