import { Container, type Renderer } from "pixi.js";
import type { Baker } from "./bake/baker";
import type { Size } from "../../components/view/geometry";
import { createLoop } from "./loop";
import { createPace } from "./stage/pace";
import { createPictures, type Pictures } from "./stage/pictures";

/** Something that fills the stage: the board, or a minigame. */
export interface Scene {
  root: Container;
  /** Moves the scene on. Returning `false` says that nothing moves: the loop then rests until {@link Stage.wake}. */
  frame(elapsedMs: number): boolean | void;
  /** Called with CSS pixels before the first frame, and whenever the size or the resolution changes. */
  resize(width: number, height: number): void;
  gapMs?(): number;
}

/** The page's one renderer, canvas and frame loop. */
export interface Stage {
  /** Pixels of the canvas to one CSS pixel. */
  readonly resolution: number;
  /** Whether scenes should do with fewer particles: the player asked for it, or frames ran late. */
  readonly thrifty: boolean;
  /** Puts a scene in front, and returns a function that takes it away again. Only the front scene runs. */
  show(scene: Scene): () => void;
  readonly size: Size;
  /** Draws again after a rest. */
  wake(): void;
  /** A new set of textures, for one scene to use and release. */
  pictures(): Pictures;
}

/** What the page tells its stage. */
export interface StageControls {
  setSize(width: number, height: number, pixelRatio: number): void;
  setGraphics(graphics: "auto" | "high" | "low"): void;
}

/** Runs scenes on a renderer. The browser stops the loop while the tab is hidden. */
export function createStage(renderer: Renderer, baker: Baker): Stage & StageControls {
  const scenes: Scene[] = [];
  const pace = createPace();
  const drawing = { container: new Container() };
  let size = { width: 1, height: 1, pixelRatio: 1 };
  let fitted: Scene | undefined;
  const wake = createLoop({
    frame,
    gapMs: () => scenes.at(-1)?.gapMs?.() ?? 0,
    onPace: (elapsedMs) => void (pace.record(elapsedMs) && (fitted = undefined)),
  });

  function fit(scene: Scene): void {
    renderer.resize(size.width, size.height, pace.resolution(size.pixelRatio));
    scene.resize(size.width, size.height);
    fitted = scene;
  }

  function frame(elapsedMs: number): boolean {
    const scene = scenes.at(-1);
    if (!scene) return false;
    if (fitted !== scene) fit(scene);
    const goesOn = scene.frame(elapsedMs) !== false;
    renderer.render(drawing);
    return goesOn;
  }

  function refit(): void {
    fitted = undefined;
    wake();
  }

  function bringFrontScene(): void {
    const scene = scenes.at(-1);
    drawing.container.removeChildren();
    renderer.canvas.style.display = scene ? "block" : "none";
    // Drawing nothing makes the renderer let go of the last scene.
    if (!scene) return renderer.render(drawing);
    drawing.container.addChild(scene.root);
    fit(scene);
    wake();
  }

  renderer.canvas.style.display = "none";
  return {
    get resolution() {
      return pace.resolution(size.pixelRatio);
    },
    get thrifty() {
      return pace.isThrifty();
    },
    show(scene) {
      scenes.push(scene);
      bringFrontScene();
      return () => {
        if (!scenes.includes(scene)) return;
        scenes.splice(scenes.indexOf(scene), 1);
        fitted = undefined;
        bringFrontScene();
      };
    },
    get size() {
      return size;
    },
    wake,
    pictures: () => createPictures(baker, Math.min(2, Math.max(1, size.pixelRatio))),
    setSize(width, height, pixelRatio) {
      size = { width: Math.max(1, width), height: Math.max(1, height), pixelRatio };
      refit();
    },
    setGraphics(graphics) {
      pace.setGraphics(graphics);
      refit();
    },
  };
}
