import { query, type EntityId } from "bitecs";
import { createStore, type Store } from "../../../components/store";
import type { Box, Line, MinigameWorld, Point } from "../../contract";
import { line } from "../../world";

/** The rooms on each floor. Slots count along the top floor from the left, then along the bottom one. */
export const COLUMNS = 3;

/** The inside of a room, and the height from one floor to the next. */
export const ROOM = { width: 232, height: 172, storey: 184 };

/** What a member of the household is doing. */
export type Doing = "walking" | "climbing" | "dawdling" | "switching" | "startled";

interface WalkerRow extends Point {
  kind: string;
  doing: Doing;
  /** How much longer it goes on standing. */
  waitMs: number;
  speed: number;
  facing: number;
  /** The room that it is in or on its way to, and where in it. */
  room: EntityId;
  goalX: number;
}

interface Components {
  Room: Store<{ kind: string; slot: number; lit: boolean; litMs: number }>;
  Walker: Store<WalkerRow>;
  /** `restMs` is how long until somebody may leave another light on. */
  House: Store<{ wastedMs: number; restMs: number }>;
}

/** Makes the components of one house. */
export function createComponents(): Components {
  return {
    Room: createStore("kind", "slot", "lit", "litMs"),
    Walker: createStore("kind", "doing", "x", "y", "waitMs", "speed", "facing", "room", "goalX"),
    House: createStore("wastedMs", "restMs"),
  };
}

/** The world of one evening. */
export type LightsWorld = MinigameWorld<Components>;

/** The rooms, by slot. */
export function roomsOf(world: LightsWorld): EntityId[] {
  return [...query(world, [world.components.Room])];
}

/** Where the room in a slot is. */
export function areaOf(slot: number): Box {
  const { width, height, storey } = ROOM;
  return { x: (slot % COLUMNS) * width, y: Math.floor(slot / COLUMNS) * storey, width, height };
}

/** Where feet stand in the room in a slot. */
export function floorOf(slot: number): number {
  return areaOf(slot).y + ROOM.height - 6;
}

/** Where the lamp hangs in the room in a slot. */
export function lampOf(slot: number): Point {
  const { x, y, width } = areaOf(slot);
  return { x: x + width / 2, y: y + 36 };
}

/** The two ladders, one at each end of the house. */
export const LADDERS_X = [24, COLUMNS * ROOM.width - 24];

/** A room's name and key, and whether its light is on. */
export function describe({ components: { Room } }: LightsWorld, room: EntityId): Line {
  const values = { room: line(`lights.${Room.kind[room]}`), digit: Room.slot[room] + 1 };
  return line(Room.lit[room] ? "lights.on" : "lights.off", values);
}

/** The points so far: one for each whole second of each light. */
export function wasteOf(world: LightsWorld): number {
  // Many small steps add up to a hair less than a second.
  return Math.floor(world.components.House.wastedMs[world.round] / 1000 + 1e-6);
}
