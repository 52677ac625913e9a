import type { Burst, Component, EntityId, System } from "../../systems/render";
import { add, addSystems, burst, defineComponent, entitiesWith, get, spawnEntity } from "../../systems/render";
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

const CuedBurst = defineComponent<{ name: string; shape: Burst; rise: number }>();

const cuedBurstSystem = onCue((scene, { name, x, y }) => {
  for (const entity of entitiesWith(scene, CuedBurst)) {
    const cued = get(scene, entity, CuedBurst);
    if (cued.name === name) burst(scene, { x, y: y - cued.rise }, cued.shape);
  }
});

/** Has each cue of one name throw some particles, from its place or some way above it. */
export function burstOnCue(scene: MinigameScene, name: string, shape: Burst, rise = 0): void {
  add(scene, spawnEntity(scene), CuedBurst, { name, shape, rise });
  addSystems(scene, cuedBurstSystem);
}
