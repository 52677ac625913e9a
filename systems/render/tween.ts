import type { EntityId } from "bitecs";
import { add, each, entitiesWith, find, get, remove } from "../../components/view/component";
import { Transform, type TransformField } from "../../components/view/transform";
import { type Ease, type Tween, Tweens } from "../../components/view/tween";
import { glide, linear } from "./ease";
import { once, type Scene } from "./scene";

/** With no frame for this long, another scene is in front or the tab is hidden. */
const STARVED_MS = 1000;

const createWatchdog = () => ({ isWatching: false, hadFrame: false });

/** Ends the tweens of a scene that gets no frames, since the game may be waiting for one of them. */
function watch(scene: Scene): void {
  const watchdog = once(scene, createWatchdog);
  if (watchdog.isWatching) return;
  Object.assign(watchdog, { isWatching: true, hadFrame: false });
  setTimeout(() => {
    watchdog.isWatching = false;
    if (!watchdog.hadFrame && !scene.isPaused) finishTweens(scene);
    if (entitiesWith(scene, Tweens).length > 0) watch(scene);
  }, STARVED_MS);
}

function end({ apply, ease, resolve }: Tween): void {
  resolve();
  apply(ease(1));
}

/**
 * Calls `apply` with the eased progress, now and in each frame, and last with the end. Under reduced motion it goes
 * straight to the end. It stops if its entity is destroyed, and its promise always resolves.
 */
export function tween(
  scene: Scene,
  entity: EntityId,
  durationMs: number,
  apply: Tween["apply"],
  ease: Ease = glide,
): Promise<void> {
  return new Promise((resolve) => {
    const started = { playedMs: 0, durationMs, ease, apply, resolve };
    scene.wake();
    if (durationMs <= 0 || scene.isStill() || apply(ease(0)) === false) return end(started);
    const running = find(scene, entity, Tweens);
    if (running) running.push(started);
    else add(scene, entity, Tweens, [started]);
    watch(scene);
  });
}

/** Tweens some numbers of an entity's transform, from what they are now. */
export function animate(
  scene: Scene,
  entity: EntityId,
  to: Partial<Record<TransformField, number>>,
  durationMs: number,
  ease?: Ease,
): Promise<void> {
  const transform = get(scene, entity, Transform);
  const ways = (Object.entries(to) as [TransformField, number][]).map(([field, target]) => {
    return { field, from: transform[field], target };
  });
  function apply(progress: number): void {
    for (let at = 0; at < ways.length; at++) {
      const { field, from, target } = ways[at];
      transform[field] = from * (1 - progress) + target * progress;
    }
  }
  return tween(scene, entity, durationMs, apply, ease);
}

/** Resolves after some of the scene's time. */
export function wait(scene: Scene, durationMs: number): Promise<void> {
  return tween(scene, scene.root, durationMs, linear);
}

/** Resolves when some work is over, or after some of the scene's time if that is sooner. */
export function waitFor(scene: Scene, work: Promise<unknown>, mostMs: number): Promise<void> {
  let isDone = false;
  const done = (): boolean => (isDone = true);
  work.then(done, done);
  return tween(scene, scene.root, mostMs, () => !isDone);
}

/** Stops an entity's tweens where they are. */
export function stopTweens(scene: Scene, entity: EntityId): void {
  for (const { resolve } of find(scene, entity, Tweens)?.splice(0) ?? []) resolve();
}

function finish(scene: Scene, entity: EntityId, running: Tween[]): void {
  remove(scene, entity, Tweens);
  running.splice(0).forEach(end);
}

/** Takes every tween to its end now. */
export function finishTweens(scene: Scene): void {
  each(scene, Tweens, finish);
}

function play(scene: Scene, entity: EntityId, running: Tween[]): void {
  for (let at = 0; at < running.length; at++) {
    const one = running[at];
    one.playedMs += scene.elapsedMs * scene.speed;
    if (one.playedMs < one.durationMs && one.apply(one.ease(one.playedMs / one.durationMs)) !== false) continue;
    running.splice(at--, 1);
    end(one);
  }
  if (running.length === 0) remove(scene, entity, Tweens);
}

/** Moves every tween on, or ends them all if motion has been reduced since they began. */
export function tweenSystem(scene: Scene): void {
  once(scene, createWatchdog).hadFrame = true;
  each(scene, Tweens, scene.isStill() ? finish : play);
}
