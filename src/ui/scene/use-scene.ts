import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageScene } from "./open-scene";

type Showable = Pick<PageScene, "show" | "close">;

/** A scene on its way to the stage. */
export interface SceneMount<S = unknown> {
  /** It is there once it is shown. */
  scene?: S;
  status: "loading" | "ready" | "failed";
  /** How many times it has been asked for again. */
  retries: number;
  retry(): void;
  /** For the element that the scene is seen through. */
  frame: RefObject<HTMLDivElement>;
}

/**
 * Keeps a scene on the stage for as long as a component lives, and opens another whenever `inputs` change. With
 * `keepsOld`, a scene stays until the next is ready. `open` gives nothing if it is too early to open one, and its
 * signal aborts once the scene is no longer wanted.
 */
export function useScene<S extends Showable>(
  open: (frame: HTMLDivElement, signal: AbortSignal) => Promise<S | undefined> | undefined,
  inputs: readonly unknown[],
  { keepsOld = false } = {},
): SceneMount<S> {
  const frame = useRef<HTMLDivElement>(null);
  const shown = useRef<S>();
  const [state, setState] = useState<Pick<SceneMount<S>, "scene" | "status">>({ status: "loading" });
  const [retries, setRetries] = useState(0);

  function replace(scene?: S): void {
    scene?.show();
    shown.current?.close();
    shown.current = scene;
    setState({ scene, status: scene ? "ready" : "loading" });
  }

  useLayoutEffect(() => {
    const opening = new AbortController();
    const { signal } = opening;
    open(frame.current!, signal)
      ?.then((scene) => scene && (signal.aborted ? scene.close() : replace(scene)))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        console.warn(error);
        setState({ scene: shown.current, status: "failed" });
      });
    return () => {
      opening.abort();
      if (!keepsOld) replace();
    };
  }, [...inputs, retries]);
  useLayoutEffect(() => () => shown.current?.close(), []);

  return { ...state, retries, retry: () => setRetries(retries + 1), frame };
}
