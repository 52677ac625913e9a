import { signal, type Signal } from "@preact/signals";
import { Container } from "pixi.js";
import { createRandom } from "../../../components/random";
import type { Box, Minigame, MinigameEvent } from "../../../minigames/contract";
import { fitScene, visibleBox, type Fit } from "../../../minigames/kit/fit";
import { createStudio } from "../../../minigames/kit/studio";
import { baker } from "../../platform/art";
import { content } from "../../platform/content";
import { openStage } from "../../platform/renderer";
import { isStill } from "../../platform/settings";
import type { Session } from "./session";

/** About the height of the panels over and under a scene, for guessing its size before they are laid out. */
const PANELS_PX = 270;

/** What a scene needs besides its game. */
export interface SceneOptions {
  seed: number | string;
  hero: string;
  /** Whether the round, only the scenery, or nothing at all is moving. */
  state(): "playing" | "idle" | "paused";
}

/** A game's view on the stage. */
export interface OpenScene {
  fit: Signal<Fit>;
  /** Says which part of the screen is clear of panels and buttons. */
  setFree(free: Box): void;
  /** Asks for frames again, after the state has changed. */
  wake(): void;
  show(): void;
  close(): void;
}

/** Bakes a game's view and puts it in front. The stage's frames then drive the session. */
export async function openOldScene(minigame: Minigame, session: Session, options: SceneOptions): Promise<OpenScene> {
  const { rules } = minigame;
  let free: Box = {
    x: 0,
    y: PANELS_PX / 2,
    width: innerWidth,
    height: Math.max(innerHeight / 2, innerHeight - PANELS_PX),
  };
  const fit = signal(fitScene(rules, free));
  const stage = await openStage();
  const pictures = stage.pictures();
  const studio = createStudio({
    baker,
    pictures,
    models: content.peek().models,
    hero: options.hero,
    random: createRandom("scenery", options.seed),
    isStill,
    isThrifty: () => stage.thrifty,
    zoom: Math.min(1.5, Math.max(0.5, Math.ceil(fit.value.scale * 4 - 0.25) / 4)),
    resolution: stage.resolution,
  });
  const view = await minigame.createView(session.runner.world, studio).catch((error: unknown) => {
    pictures.release();
    throw error;
  });
  const root = new Container({ children: [view.root] });
  const onEvent = (event: MinigameEvent): void => void (event.type === "cue" && view.cue?.(event));

  function resize(): void {
    fit.value = fitScene(rules, free);
    root.position.copyFrom(fit.value);
    root.scale.set(fit.value.scale);
    view.resize(visibleBox(fit.value, innerWidth, innerHeight));
    view.frame(0);
  }

  function frame(elapsedMs: number): boolean {
    const state = options.state();
    if (state === "paused") return false;
    if (state === "playing" && !document.hidden) session.advance(elapsedMs, onEvent);
    view.frame(elapsedMs);
    return state === "playing" || !studio.isStill();
  }

  let hide = (): void => {};
  return {
    fit,
    show: () => void (hide = stage.show({ root, frame, resize })),
    wake: stage.wake,
    setFree(box) {
      // A hidden frame has no size, and a scene scaled to nothing would be endlessly wide.
      if (root.destroyed || box.width * box.height === 0) return;
      free = box;
      resize();
      stage.wake();
    },
    close() {
      hide();
      root.destroy({ children: true });
      pictures.release();
    },
  };
}
