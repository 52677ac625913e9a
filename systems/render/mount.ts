import { runFrame } from "./frame";
import { eraseAll, rootNodeOf } from "./render";
import type { Scene } from "./scene";
import type { Stage } from "./stage";

/** Puts a scene in front on a stage, and returns a function that takes it away again. */
export function mount(stage: Stage, scene: Scene, resize: () => void): () => void {
  const frame = (elapsedMs: number): boolean => runFrame(scene, elapsedMs);
  const hide = stage.show({ root: rootNodeOf(scene), frame, resize, gapMs: () => scene.frameGapMs() });
  return () => (hide(), eraseAll(scene));
}
