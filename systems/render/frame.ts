import { audioFalloffSystem } from "./audio-falloff";
import { cameraSystem } from "./camera";
import { advanceClock } from "./clock";
import { disposeSystem } from "./dispose";
import { particleSystem } from "./particles";
import { renderSystem } from "./render";
import { runSystems, type Scene } from "./scene";
import { swaySystem } from "./sway";
import { tweenSystem } from "./tween";

/** One frame of any scene. It says whether another should follow. */
export function runFrame(scene: Scene, elapsedMs: number): boolean {
  advanceClock(scene, elapsedMs);
  runSystems(scene);
  tweenSystem(scene);
  swaySystem(scene);
  particleSystem(scene);
  cameraSystem(scene);
  audioFalloffSystem(scene);
  renderSystem(scene);
  disposeSystem(scene);
  scene.isResized = false;
  return !scene.isPaused && scene.needsFrames();
}
