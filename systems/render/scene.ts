import type { EntityId } from "bitecs";
import type { Random } from "../../components/random";
import type { Camera } from "../../components/view/camera";
import { type Component, each, type ViewWorld, type Visit } from "../../components/view/component";
import type { Models } from "../../content/model-kit";
import type { Baker } from "./bake/baker";

/** What the page lends a scene. */
export interface SceneHost {
  baker: Baker;
  models: Models;
  /** The zoom that pictures are made for, so that none is much larger or smaller than it is shown. */
  sharpness: number;
  /** Pixels of the canvas to one CSS pixel. */
  resolution(): number;
  /** Whether to do without hops, parallax, particles and idle loops. It can change at any time. */
  isStill(): boolean;
  /** Whether to do with half the particles: the player asked for it, or frames ran late. */
  isThrifty(): boolean;
  /** Asks for a frame after a rest. */
  wake(): void;
}

/** A world of view entities, with its camera and its clock. */
export interface Scene extends ViewWorld, SceneHost {
  root: EntityId;
  /** The layer that bursts go to unless they name another. It starts in front of everything. */
  emitter: EntityId;
  /** The scene's own systems, which run before the engine's. */
  systems: System[];
  /** What {@link once} has made. */
  made: Map<unknown, unknown>;
  /** A stream for scenery, apart from that of the rules. */
  random: Random;
  camera: Camera;
  /** Whether the page's size, the fit or the resolution has changed since the last frame. */
  isResized: boolean;
  /** The time that this frame covers. It is 0 while paused. */
  elapsedMs: number;
  /** The same for idle loops, and so 0 under reduced motion too. */
  idleMs: number;
  /** The sum of every frame's `idleMs`. */
  nowMs: number;
  /** How many times faster than usual tweens play. */
  speed: number;
  isPaused: boolean;
  /** Whether another frame should follow this one. If not, the scene rests until it is woken. */
  needsFrames(): boolean;
  /** How long to wait before that frame, for a scene that can idle at a lower rate. */
  frameGapMs(): number;
}

/** One step of a frame. */
export type System<S extends ViewWorld = Scene> = (scene: S) => void;

/** A system that visits each entity with a component. */
export function system<S extends ViewWorld = Scene, Row = unknown>(
  component: Component<Row>,
  visit: Visit<S, Row>,
): System<S> {
  return (scene) => each(scene, component, visit);
}

/** Has some systems run in each of a scene's frames, after those that it has. One that it has already stays where it is. */
export function addSystems<S extends Scene>(scene: S, ...systems: System<S>[]): void {
  scene.systems = [...new Set([...scene.systems, ...(systems as System[])])];
}

/** Runs a scene's own systems. */
export function runSystems(scene: Scene): void {
  for (let at = 0; at < scene.systems.length; at++) scene.systems[at](scene);
}

/** What a function makes for a scene, made when it is first wanted and then kept. */
export function once<S extends Scene, Made>(scene: S, make: (scene: S) => Made): Made {
  if (!scene.made.has(make)) scene.made.set(make, make(scene));
  return scene.made.get(make) as Made;
}
