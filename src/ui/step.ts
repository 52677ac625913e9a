import { useLayoutEffect, useRef } from "preact/hooks";
import { entry, takeStep } from "../platform/router";

/**
 * Makes a page's inner screens steps of the browser's history. `step` names the one on show, and Back and Forward call
 * `show` with the name of another. It may give false to stay. Only one component of a page calls this.
 */
export function useStep(step: string, show: (step: string) => unknown): void {
  const noted = entry.value.step;
  const before = useRef<string>();
  useLayoutEffect(() => {
    const hasTraversed = noted !== undefined && noted !== before.current;
    if (noted !== step && (!hasTraversed || show(noted) === false)) takeStep(step);
    before.current = entry.peek().step;
  }, [step, noted]);
}
