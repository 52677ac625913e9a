import type { JSX } from "preact";
import { useRef } from "preact/hooks";

/** A mouse that moves less than this between press and release has clicked. */
const CLICK_PIXELS = 8;
const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Handlers that pan a wide scroller by a mouse's drag or wheel, and walk its buttons by the arrow keys. A finger scrolls it unaided. */
export function usePanning(): JSX.DOMAttributes<HTMLDivElement> {
  const grip = useRef({ x: 0, y: 0, travelled: 0, isHeld: false });
  return {
    onPointerDown({ clientX: x, clientY: y, pointerType, target, currentTarget }) {
      // A press on the scroller itself is on its scrollbar.
      grip.current = { x, y, travelled: 0, isHeld: pointerType === "mouse" && target !== currentTarget };
    },
    onPointerMove({ clientX: x, clientY: y, buttons, currentTarget }) {
      const held = grip.current;
      if (!held.isHeld || buttons !== 1) return;
      currentTarget.scrollBy(held.x - x, held.y - y);
      grip.current = { ...held, x, y, travelled: held.travelled + Math.hypot(held.x - x, held.y - y) };
    },
    onClickCapture(event) {
      if (event.detail > 0 && grip.current.travelled > CLICK_PIXELS) event.stopPropagation();
    },
    onWheel({ deltaY, currentTarget }) {
      if (currentTarget.scrollHeight <= currentTarget.clientHeight) currentTarget.scrollBy(deltaY, 0);
    },
    onKeyDown(event) {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const buttons = [...event.currentTarget.querySelectorAll("button")];
      const next = buttons[buttons.indexOf(event.target as HTMLButtonElement) + step];
      next?.focus({ preventScroll: true });
      next?.scrollIntoView({ inline: "center", block: "nearest" });
    },
  };
}
