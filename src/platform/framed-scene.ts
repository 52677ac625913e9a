import { effect } from "@preact/signals";
import { createRandom } from "../../components/random";
import type { Box, Studio, View } from "../../minigames/contract";
import { fitScene, visibleBox } from "../../minigames/kit/fit";
import { createStudio } from "../../minigames/kit/studio";
import { baker } from "./art";
import { content } from "./content";
import { openStage } from "./renderer";
import { isStill, reducedMotion } from "./settings";

/** What {@link openFramedScene} is given. */
export interface Framing<Shown> {
  /** The empty part of the page that `focus` must fit in. The view fills the page around it too. */
  frame: HTMLElement;
  /** While this holds, the scene asks for no more frames until it is woken. */
  isResting?(): boolean;
  focus: Box;
  hero: string;
  /** The seed of the scenery's random stream. */
  seed: string;
  create(studio: Studio): Promise<Shown>;
}

/** A view in front on the stage. */
export interface FramedScene<Shown> {
  view: Shown;
  /** Draws again. With reduced motion the view is drawn only then. */
  wake(): void;
  close(): void;
}

/** Bakes a view at the size that it will be seen, and keeps it fitted to its frame. */
export async function openFramedScene<Shown extends Omit<View, "cue">>({
  frame,
  isResting,
  focus,
  hero,
  seed,
  create,
}: Framing<Shown>): Promise<FramedScene<Shown>> {
  const fitNow = () => fitScene({ focus }, frame.getBoundingClientRect());
  const stage = await openStage();
  const pictures = stage.pictures();
  const studio = createStudio({
    baker,
    pictures,
    models: content.peek().models,
    hero,
    random: createRandom(seed),
    isStill,
    zoom: Math.min(1.5, Math.max(0.5, Math.ceil(fitNow().scale * 8) / 8)),
    resolution: stage.resolution,
  });
  const view = await create(studio).catch((error: unknown) => {
    pictures.release();
    throw error;
  });

  function resize(): void {
    const fit = fitNow();
    if (fit.scale === 0) return;
    view.root.position.copyFrom(fit);
    view.root.scale.set(fit.scale);
    view.resize(visibleBox(fit, innerWidth, innerHeight));
    stage.wake();
  }

  const hide = stage.show({
    root: view.root,
    resize,
    frame: (ms) => (view.frame(ms), !studio.isStill() && !isResting?.()),
  });
  const watcher = new ResizeObserver(resize);
  watcher.observe(frame);
  const stopWaking = effect(() => void (reducedMotion.value, stage.wake()));
  return {
    view,
    wake: stage.wake,
    close() {
      stopWaking();
      watcher.disconnect();
      hide();
      view.root.destroy({ children: true });
      pictures.release();
    },
  };
}
