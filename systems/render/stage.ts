import { Container, type Renderer } from "pixi.js";
import type { Size } from "../../components/geometry";
import { runFrame } from "./frame";
import { createLoop } from "./loop";
import { eraseAll, rootNodeOf } from "./render";
import type { Scene, SceneHost } from "./scene";
import { createPace, type Pace } from "./stage/pace";

/** A scene that can be put on the stage. */
export interface StagedScene extends Scene {
  /** Aims its camera again. The stage calls this before the first frame, and when its size or resolution changes. */
  refit(): void;
}

/** The page's one renderer, canvas and frame loop. */
export interface Stage extends Pick<SceneHost, "resolution" | "isThrifty" | "wake">, Pick<Pace, "setGraphics"> {
  /** In CSS pixels. */
  readonly size: Size;
  setSize(width: number, height: number, pixelRatio: number): void;
  /** Puts a scene in front, and returns a function that takes it away again. Only the front scene runs. */
  show(scene: StagedScene): () => void;
}

/** Runs scenes on a renderer. The browser stops the loop while the tab is hidden. */
export function createStage(renderer: Renderer): Stage {
  const scenes: StagedScene[] = [];
  const pace = createPace();
  const drawing = { container: new Container() };
  const size = { width: 1, height: 1, pixelRatio: 1 };
  const resolution = (): number => pace.resolution(size.pixelRatio);
  let isFitted = false;
  const wake = createLoop({
    frame,
    gapMs: () => scenes.at(-1)?.frameGapMs() ?? 0,
    onPace: (elapsedMs) => void (pace.record(elapsedMs) && (isFitted = false)),
  });

  function fit(scene: StagedScene): void {
    renderer.resize(size.width, size.height, resolution());
    scene.refit();
    isFitted = true;
  }

  function frame(elapsedMs: number): boolean {
    const scene = scenes.at(-1);
    if (!scene) return false;
    if (!isFitted) fit(scene);
    const goesOn = runFrame(scene, elapsedMs);
    renderer.render(drawing);
    return goesOn;
  }

  function refit(): void {
    isFitted = false;
    wake();
  }

  function bringFrontScene(): void {
    const scene = scenes.at(-1);
    drawing.container.removeChildren();
    renderer.canvas.style.display = scene ? "block" : "none";
    // Drawing nothing makes the renderer let go of the last scene.
    if (!scene) return renderer.render(drawing);
    drawing.container.addChild(rootNodeOf(scene));
    fit(scene);
    wake();
  }

  renderer.canvas.style.display = "none";
  return {
    size,
    resolution,
    isThrifty: pace.isThrifty,
    wake,
    show(scene) {
      scenes.push(scene);
      bringFrontScene();
      return () => {
        scenes.splice(scenes.indexOf(scene), 1);
        bringFrontScene();
        eraseAll(scene);
      };
    },
    setSize(width, height, pixelRatio) {
      Object.assign(size, { width: Math.max(1, width), height: Math.max(1, height), pixelRatio });
      refit();
    },
    setGraphics(graphics) {
      pace.setGraphics(graphics);
      refit();
    },
  };
}
