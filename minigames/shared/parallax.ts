import { defineComponent, type Scene, system, type System } from "../../systems/render";
import { transformOf } from "../../systems/render/entities";

/** On a layer that slides left at a share of the player's speed. Under reduced motion only the ground does, whose share is 1. */
export const Parallax = defineComponent<{ speed: number }>();

/** How far a layer of some speed has slid, once the player has gone some distance. */
export function slidBy(scene: Scene, distance: number, speed: number): number {
  return speed < 1 && scene.isStill() ? 0 : distance * speed;
}

/** A system that slides every layer. It must be added before the sky and the land are spawned, since their systems follow it. */
export function slideLayers<S extends Scene>(distanceOf: (scene: S) => number): System<S> {
  return system(Parallax, (scene: S, layer, { speed }) => {
    transformOf(scene, layer).x = -slidBy(scene, distanceOf(scene), speed);
  });
}
