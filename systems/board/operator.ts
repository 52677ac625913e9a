import { glideMs, leftFor } from "./camera";
import { mix, smooth } from "./layout/geometry";
import type { Studio } from "./studio";
import type { Tiles } from "./terrain/tiles";
import type { Walker } from "./walker";

/** Works the camera: it follows the active token, holds when that stops, and can be sent away to look at something. */
export interface Operator {
  frame(): void;
  /** Cuts to the active token. */
  cut(): void;
  /** Glides to put some x in the middle of the page, and stays there. */
  visit(x: number): Promise<void>;
  /** Glides to the active token, and follows it again. */
  comeBack(): Promise<void>;
  isAway(): boolean;
}

/** The longest that a glide waits for the land at its end to be painted. */
const PAINT_WAIT_MS = 2500;
const FOLLOW_MS = 520;

/** An operator who starts on the active token. `onFade` gets how visible the world is during a cut. */
export function createOperator(
  studio: Studio,
  walkers: readonly Walker[],
  tiles: Tiles,
  onFade: (alpha: number) => void,
): Operator {
  const { camera, layout, displayed, timeline } = studio;
  let visiting: number | undefined;
  let glides = 0;
  let isGliding = false;

  function target(): number {
    if (visiting !== undefined) return leftFor(camera, layout.width, visiting, 0.5);
    return leftFor(camera, layout.width, walkers[displayed.seat].x, camera.anchor);
  }

  async function glide(): Promise<void> {
    const own = ++glides;
    isGliding = true;
    if (timeline.lively && !tiles.covers(target(), target() + camera.width)) {
      await timeline.waitFor(tiles.prepare(target()), PAINT_WAIT_MS);
    }
    const from = camera.left;
    // Land that has not been painted cannot be flown over, so a long way is a fade through the sky.
    const canFly = tiles.covers(Math.min(from, target()), Math.max(from, target()) + camera.width);
    await timeline.play(glideMs(target() - from), (progress) => {
      if (own !== glides) return false;
      camera.left = mix(from, target(), canFly ? smooth(progress) : Math.round(progress));
      onFade(canFly ? 1 : Math.abs(progress * 2 - 1));
    });
    if (own === glides) isGliding = false;
  }

  return {
    frame() {
      if (isGliding) return;
      camera.left = Math.abs(target() - camera.left) < 0.4 ? target() : timeline.ease(camera.left, target(), FOLLOW_MS);
    },
    cut() {
      glides++;
      isGliding = false;
      visiting = undefined;
      camera.left = target();
      onFade(1);
    },
    visit(x) {
      visiting = x;
      return glide();
    },
    comeBack() {
      visiting = undefined;
      return glide();
    },
    isAway: () => visiting !== undefined,
  };
}
