import type { Scene } from "./scene";

/** Moves a scene's clock on by one frame. */
export function advanceClock(scene: Scene, elapsedMs: number): void {
  scene.elapsedMs = scene.isPaused ? 0 : elapsedMs;
  scene.idleMs = scene.isStill() ? 0 : scene.elapsedMs;
  scene.nowMs += scene.idleMs;
}

/** A wave from -1 to 1 for idle loops, which is 0 under reduced motion. `phase` is in whole turns. */
export function wave(scene: Scene, periodMs: number, phase = 0): number {
  return scene.isStill() ? 0 : Math.sin((scene.nowMs / periodMs + phase) * Math.PI * 2);
}

/** A value brought nearer to a target, by half in each `halfMs`, whatever the frame rate. */
export function approach(value: number, target: number, elapsedMs: number, halfMs: number): number {
  return target + (value - target) * 0.5 ** (elapsedMs / halfMs);
}

/** A value one frame's {@link approach} nearer to a target. It arrives when it is close, and at once under reduced motion. */
export function follow(scene: Scene, value: number, target: number, halfMs: number): number {
  if (scene.isStill() || Math.abs(target - value) < 0.002) return target;
  return approach(value, target, scene.elapsedMs * scene.speed, halfMs);
}
