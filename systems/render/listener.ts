import { add, defineComponent, remove } from "../../components/view/component";
import type { World } from "../../components/world";
import { ambienceAt } from "./audio-falloff";
import { type Scene, system } from "./scene";
import type { SoundPlayer } from "./sound-player";

/** Someone on a space of a match's trail, and what plays the places' loops for them. */
export interface Listener {
  world: World;
  space: number;
  sound: Pick<SoundPlayer, "setAmbience">;
}

/** On a scene's root, from when what can be heard has changed until the next frame. */
const Listener = defineComponent<Listener>();

/** Has the next frame set each place's loop for a listener. */
export function listen(scene: Scene, listener: Listener): void {
  add(scene, scene.root, Listener, listener);
  scene.wake();
}

/** Sets how loud each place's loop is, once however often the listener has moved since the last frame. */
export const audioFalloffSystem = system(Listener, (scene, entity, { world, space, sound }) => {
  sound.setAmbience(ambienceAt(world, space));
  remove(scene, entity, Listener);
});
