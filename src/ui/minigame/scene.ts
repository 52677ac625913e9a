import { signal, type Signal } from "@preact/signals";
import type { Cue, MinigameEvent } from "../../../minigames/contract";
import type { Minigame } from "../../../minigames/scene";
import { addSystems, type Box } from "../../../systems/render";
import { type Fit, fitScene } from "../../../systems/render/fit";
import { openScene, type PageScene } from "../scene/open-scene";
import type { HostedRound } from "./hosted-round";

/** About the height of the panels over and under a scene, for guessing its size before they are laid out. */
const PANELS_PX = 270;

/** What a round's scene needs besides its game. */
export interface RoundOptions {
  seed: number | string;
  hero: string;
  /** Whether the round, only the scenery, or nothing at all is moving. */
  state(): "playing" | "idle" | "paused";
}

/** A round's scene, as the page sees it. Wake it when the state has changed. */
export interface RoundScene extends Pick<PageScene, "show" | "wake" | "close"> {
  fit: Signal<Fit>;
  /** Says which part of the screen is clear of panels and buttons. */
  setFree(free: Box): void;
}

/** Builds a game's scene. Once it is shown, its frames drive the round. */
export function openRound(
  { rules, buildScene }: Minigame,
  round: HostedRound,
  options: RoundOptions,
): Promise<RoundScene> {
  const { seed, hero, state } = options;
  const height = Math.max(innerHeight / 2, innerHeight - PANELS_PX);
  const fit = signal(fitScene(rules, { x: 0, y: PANELS_PX / 2, width: innerWidth, height }));
  const sharpness = Math.min(1.5, Math.max(0.5, Math.ceil(fit.peek().scale * 4 - 0.25) / 4));
  const cues: Cue[] = [];
  const onEvent = (event: MinigameEvent): void => void (event.type === "cue" && cues.push(event));

  return openScene({ seed: `scenery/${seed}`, fit: () => fit.peek(), sharpness }, (scene) => {
    function roundSystem(): void {
      cues.length = 0;
      if (state() === "playing" && !document.hidden) round.advance(scene.elapsedMs, onEvent);
    }
    function setFree(free: Box): void {
      if (free.width * free.height === 0) return;
      fit.value = fitScene(rules, free);
      scene.refit();
    }
    function wake(): void {
      scene.isPaused = state() === "paused";
      scene.wake();
    }
    scene.needsFrames = () => state() === "playing" || !scene.isStill();
    addSystems(scene, roundSystem);
    buildScene(Object.assign(scene, { world: round.runner.world, hero, cues }));
    return { fit, setFree, wake, show: scene.show, close: scene.close };
  });
}
