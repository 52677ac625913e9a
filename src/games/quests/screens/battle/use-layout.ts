import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { arrange, type Layout } from "../../view/layout";

/** An area that is hidden or squeezed flat, as by a phone's keyboard, leaves the fighters where they were. */
const SMALLEST = 48;

/** Where the fighters go in the first of some elements that exists. It follows that element's size and place. */
export function useLayout(areas: (RefObject<HTMLElement> | undefined)[], partySize: number): Layout | undefined {
  const [layout, setLayout] = useState<Layout>();
  const [element, setElement] = useState<HTMLElement>();
  useEffect(() => setElement(areas.map((area) => area?.current ?? undefined).find(Boolean)));
  useEffect(() => {
    if (!element) return;
    let box = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    function measure(): void {
      const now = element?.getBoundingClientRect();
      if (now && Math.min(now.width, now.height) >= SMALLEST) box = now;
      const { x, y, width, height } = box;
      const next = arrange({ x, y, width, height }, partySize);
      setLayout((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    }
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    addEventListener("resize", measure);
    addEventListener("scroll", measure, { capture: true, passive: true });
    measure();
    return () => {
      watcher.disconnect();
      removeEventListener("resize", measure);
      removeEventListener("scroll", measure, { capture: true });
    };
  }, [element, partySize]);
  return layout;
}
