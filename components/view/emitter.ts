import type { EntityId } from "bitecs";
import { defineComponent, type ViewWorld } from "./component";
import type { Point } from "../geometry";
import type { Texture } from "./sprite";

/** Places one particle for its age. */
export type Flight<W extends ViewWorld = ViewWorld> = (world: W, entity: EntityId, particle: Particle) => void;

/** A puff of particles. Speeds are in units a second, and angles in degrees clockwise from the right: -90 is up. */
export interface Burst {
  textures: readonly Texture[];
  count: number;
  speed: number;
  angle?: number;
  spread?: number;
  gravity?: number;
  lifeMs?: number;
  /** The most turns a second. */
  spin?: number;
  /** The scale at the end of its life. */
  grow?: number;
  /** Takes the place of a thrown thing's arc. */
  fly?(world: ViewWorld, entity: EntityId, particle: Particle): void;
}

/** One of an emitter's sprites. Its `x` and `y` are where it set out from. */
export interface Particle extends Point {
  emitter: EntityId;
  /** Its place among the emitter's particles. */
  index: number;
  /** The share of its life that has passed. */
  age: number;
  /** In a stream: its age when the stream began, and how many lives it has had since. */
  start: number;
  round: number;
  /** The burst that threw it, until it comes to the end of its life. */
  burst: Burst | null;
  speedX: number;
  speedY: number;
  /** In radians a second. */
  spin: number;
}

/** On each of an emitter's sprites. */
export const Particle = defineComponent<Particle>();

/** A layer of particles, which are used again and again. */
export interface Emitter {
  particles: EntityId[];
  /** A stream's flight. Its particles loop for ever, where those of bursts wait to be thrown again. */
  fly: Flight | null;
  /** How long a life in a stream takes, and how many have passed. */
  lifeMs: number;
  lives: number;
}

/** On the parent of some particles. */
export const Emitter = defineComponent<Emitter>();

/** A burst that comes again and again at a point of an emitter. */
export interface Fountain extends Point {
  burst: Burst;
  /** Infinity turns it off. */
  everyMs: number;
  waitedMs: number;
}

/** On a child of an emitter. */
export const Fountain = defineComponent<Fountain>();
