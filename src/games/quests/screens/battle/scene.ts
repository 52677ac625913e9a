import { effect } from "@preact/signals";
import { Container } from "pixi.js";
import { content } from "../../../../platform/content";
import { openStage } from "../../../../platform/renderer";
import { isStill, reducedMotion } from "../../../../platform/settings";
import type { Avatar, BackgroundId, EnemyId } from "../../cast";
import type { Layout } from "./layout";
import type { Beat } from "./script";
import { smogOf } from "./smog";
import { openStudio } from "./studio";
import { createArena } from "./view/arena";
import { createBackdrop } from "./view/backdrop";

/** Who fights, and where. A scene is baked for one of these. */
export interface Billing {
  enemy: EnemyId;
  background: BackgroundId;
  party: readonly Avatar[];
  /** CSS pixels to one unit of the scene. */
  zoom: number;
}

/** What a scene asks of the page in each frame, and tells it. */
export interface Cues {
  now(): { layout: Layout; beat: Beat; sinceMs: number; enemyMost: number };
  drawn(beat: Beat): void;
}

/** A battle that is baked at rest. */
export interface BattleScene {
  /** Settles once every pose is baked. */
  ready: Promise<unknown>;
  /** Puts it in front on the stage. */
  show(): void;
  wake(): void;
  close(): void;
}

/** Between blows a child is typing, so frames are drawn only this often, and half as often on a device that is behind. */
const IDLE_FRAME_MS = 60;
const LONGEST_FRAME_MS = 200;

/** Bakes a battle. */
export async function openBattle({ enemy, background, party, zoom }: Billing, cues: Cues): Promise<BattleScene> {
  const stage = await openStage();
  const [studio, release] = await openStudio(background, zoom, () => stage.thrifty);
  const [backdrop, arena] = await Promise.all([
    createBackdrop(studio, stage, background),
    createArena(studio, content.peek().models, enemy, party),
  ]).catch((error: unknown) => {
    release();
    throw error;
  });
  const root = new Container({ children: [backdrop.root, arena.root] });

  let lastMs = performance.now();
  let timer: number | undefined;
  let hide: (() => void) | undefined;

  function frame(): boolean {
    const { layout, beat, sinceMs, enemyMost } = cues.now();
    const nowMs = performance.now();
    const elapsedMs = Math.min(LONGEST_FRAME_MS, nowMs - lastMs);
    const progress = beat.durationMs > 0 ? Math.min(1, (nowMs - sinceMs) / beat.durationMs) : 1;
    lastMs = nowMs;
    const isFading = backdrop.frame(layout, smogOf(beat, enemyMost), elapsedMs);
    arena.frame(layout, beat, progress, elapsedMs);
    cues.drawn(beat);
    clearTimeout(timer);
    if (isStill()) return false;
    if (progress < 1 || isFading) return true;
    timer = window.setTimeout(stage.wake, IDLE_FRAME_MS * (stage.thrifty ? 2 : 1));
    return false;
  }

  const stopWaking = effect(() => void (reducedMotion.value, stage.wake()));
  return {
    ready: arena.bakeTheRest().then(stage.wake),
    show: () => void (hide = stage.show({ root, frame, resize: backdrop.spoil })),
    wake: stage.wake,
    close() {
      stopWaking();
      clearTimeout(timer);
      hide?.();
      backdrop.release();
      root.destroy({ children: true });
      release();
    },
  };
}
