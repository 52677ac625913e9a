import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Control } from "../../../minigames/contract";
import { focusFront } from "../kit";
import type { HostedRound } from "./hosted-round";

const FOCUS_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Digits go by their place, because on a French keyboard the digit row needs Shift. */
function nameOf({ code, key }: KeyboardEvent): string {
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? (key === " " ? "Space" : key);
}

function controlFor(controls: readonly Control[], key: string, target: HTMLElement): Control | undefined {
  const named = controls.find(({ keys }) => keys?.includes(key));
  if (key !== "Space" && key !== "Enter") return named;
  const button = target.closest("button");
  // Exit and Pause keep their own Space and Enter.
  if (button && !button.dataset.control) return undefined;
  return named ?? controls.find(({ id }) => id === button?.dataset.control);
}

function moveFocus(root: HTMLElement, step: number): void {
  const buttons = [...root.querySelectorAll<HTMLElement>("[data-control]:not([aria-disabled]), [data-control]:focus")];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at(at < 0 ? Math.min(0, step) : (at + step) % buttons.length)?.focus();
}

/** Lets keys press a round's controls, lets spare arrows move between them, and keeps the focus on one. */
export function useKeys(round: HostedRound, root: RefObject<HTMLElement>, active: boolean): void {
  const { runner, rules } = round;

  useLayoutEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    let holding: string | null = null;

    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = nameOf(event);
      const control = controlFor(rules.display(runner.world).controls, key, event.target as HTMLElement);
      if (!control && !(key in FOCUS_STEPS)) return;
      event.preventDefault();
      if (!control) return void (root.current && moveFocus(root.current, FOCUS_STEPS[key]));
      if (event.repeat) return;
      runner.send({ type: "press", control: control.id });
      if (control.kind !== "tap") return;
      holding = key;
      runner.hold(control.id);
    }

    function release(): void {
      holding = null;
      runner.hold(null);
    }

    document.addEventListener("keydown", onKeyDown, listening);
    document.addEventListener("keyup", (event) => nameOf(event) === holding && release(), listening);
    addEventListener("blur", release, listening);
    focusFront();
    return () => {
      listening.abort();
      release();
    };
  }, [runner, active]);

  // The focused control may have left with its thing, or a tap on the scene may have taken the focus away.
  useLayoutEffect(() => {
    if (active && !root.current?.contains(document.activeElement)) focusFront();
  });
}
