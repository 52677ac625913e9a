import { useLayoutEffect, useRef } from "preact/hooks";
import { toScene } from "../../../systems/render/fit";
import type { RoundScene } from "./scene";
import type { HostedRound } from "./hosted-round";

/** A pointer that moves this far is dragging, not tapping. */
export const DRAG_PX = 12;

const SWIPE_PX = 40;

/** Turns the pointer into input in scene units. It returns the handler for a pointer that lands on the scene. */
export function usePointer({ runner }: HostedRound, scene: RoundScene, active: boolean): (event: PointerEvent) => void {
  /** Where the newest finger landed. Every finger can tap, but only this one drags. */
  const landed = useRef<PointerEvent | null>(null);
  const send = (type: "down" | "move" | "up", { clientX, clientY }: PointerEvent) =>
    runner.send({ type, ...toScene(scene.fit.peek(), clientX, clientY) });

  useLayoutEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    const listen = (
      name: "pointermove" | "pointerup" | "pointercancel",
      act: (event: PointerEvent, from: PointerEvent) => void,
    ) =>
      addEventListener(
        name,
        (event) => event.pointerId === landed.current?.pointerId && act(event, landed.current),
        listening,
      );

    // A drag that is cut short lets go where it began, so that it drops nothing on a target.
    function abandon(): void {
      if (landed.current) send("up", landed.current);
      landed.current = null;
    }

    listen("pointermove", (event) => send("move", event));
    listen("pointercancel", abandon);
    listen("pointerup", (event, from) => {
      const across = event.clientX - from.clientX;
      const down = event.clientY - from.clientY;
      const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
      if (Math.hypot(across, down) >= SWIPE_PX) runner.send({ type: "swipe", direction });
      send("up", event);
      landed.current = null;
    });
    return () => {
      listening.abort();
      abandon();
    };
  }, [runner, scene, active]);

  return (event) => {
    if (!active || event.button !== 0) return;
    landed.current = event;
    send("down", event);
  };
}
