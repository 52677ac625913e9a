// What a board needs for a conductor who plays by one switch.
import { useRef } from "preact/hooks";
import { settings } from "../../../platform";

const BOUNCE_MS = 200;

/** Gives a handler that swallows a switch's second click. Each press lights the likeliest next symbol, which it would take. */
export function useBounceGuard(): (click: Event) => void {
  const pressedMs = useRef(-Infinity);
  return (click) => {
    const nowMs = performance.now();
    if (settings.peek().oneSwitch && nowMs - pressedMs.current < BOUNCE_MS) click.stopPropagation();
    else pressedMs.current = nowMs;
  };
}

/** Whether a press beside a board is a switch that sends clicks, wherever its pointer rests, and so no hippo's. */
export const isSwitchClick = ({ pointerType }: PointerEvent): boolean =>
  pointerType === "mouse" && settings.peek().oneSwitch;
