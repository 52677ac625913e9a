import {
  addSystems,
  type Component,
  entitiesWith,
  type EntityId,
  get,
  type Point,
  type Scene,
  type System,
} from "../../systems/render";
import { type Burst, burst } from "../../systems/render/motion";
import type { Cue } from "../contract";
import type { MinigameScene } from "../scene";

/** A system that reacts to each of a frame's cues. */
export function onCue<S extends MinigameScene>(react: (scene: S, cue: Cue) => void): System<S> {
  return (scene) => {
    for (let at = 0; at < scene.cues.length; at++) react(scene, scene.cues[at]);
  };
}

/** A system that has each entity with a component react to the cues of one name. */
export function reactTo<S extends MinigameScene, Row>(
  name: string,
  component: Component<Row>,
  react: (scene: S, entity: EntityId, row: Row, cue: Cue) => void,
): System<S> {
  return onCue((scene, cue) => {
    if (cue.name !== name) return;
    for (const entity of entitiesWith(scene, component)) react(scene, entity, get(scene, entity, component), cue);
  });
}

/** Has each cue of one name do something, such as `sparkle`, at its place. */
export function whenCued(scene: MinigameScene, name: string, act: (scene: Scene, at: Point) => void): void {
  addSystems(
    scene,
    onCue((_, cue) => void (cue.name === name && act(scene, cue))),
  );
}

/** Has each cue of one name throw some particles, from its place or some way above it. */
export function burstOnCue(scene: MinigameScene, name: string, shape: Burst, rise = 0): void {
  whenCued(scene, name, (_, { x, y }) => burst(scene, { x, y: y - rise }, shape));
}
