import type { JSX, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

/** A press that moves less than this is a tap. */
const TAP_PIXELS = 7;
/** A cell this near the bar still counts as over it. */
const REACH_PIXELS = 26;

/** A cell under the pointer. `to` is the slot that it would take, or null where it would fall. */
export interface Drag {
  slot: number;
  to: number | null;
  x: number;
  y: number;
}

/** The drag in progress, and the handlers that make a cell draggable. */
export interface Dragging {
  drag?: Drag;
  handlersFor(slot: number): JSX.DOMAttributes<HTMLButtonElement>;
}

/** Lets the `cells` of a bar of so many `slots` be dragged by mouse, pen or finger, or else tapped. */
export function useDragging(
  bar: RefObject<HTMLElement>,
  {
    slots,
    cells,
    onDrop,
    onTap,
  }: { slots: number; cells: number; onDrop(drag: Drag): void; onTap(slot: number): void },
): Dragging {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ id: number; x: number; y: number; hasMoved: boolean }>();
  const draggedAtMs = useRef(-Infinity);

  function follow(slot: number, { pointerId, clientX: x, clientY: y }: PointerEvent): Drag | undefined {
    const held = press.current;
    if (held?.id !== pointerId) return;
    held.hasMoved ||= Math.hypot(x - held.x, y - held.y) > TAP_PIXELS;
    if (!held.hasMoved) return;
    const { left, right, top, bottom, width } = bar.current!.getBoundingClientRect();
    const isOver = Math.max(left - x, x - right, top - y, y - bottom) < REACH_PIXELS;
    const under = Math.floor(((x - left) / width) * slots);
    return { slot, x, y, to: isOver ? Math.max(0, Math.min(cells - 1, under)) : null };
  }

  function letGo(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  return {
    drag,
    handlersFor: (slot) => ({
      onPointerDown(event) {
        if (event.button !== 0 || !event.isPrimary) return;
        press.current = { id: event.pointerId, x: event.clientX, y: event.clientY, hasMoved: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove: (event) => press.current?.id === event.pointerId && setDrag(follow(slot, event)),
      onPointerUp(event) {
        const dropped = follow(slot, event);
        letGo();
        if (!dropped) return;
        draggedAtMs.current = event.timeStamp;
        onDrop(dropped);
      },
      onPointerCancel: letGo,
      // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
      onTouchMove: (event) => press.current?.hasMoved && event.preventDefault(),
      // A mouse clicks as it lets go of a drag, with the same time stamp.
      onClick: (event) => event.timeStamp !== draggedAtMs.current && onTap(slot),
    }),
  };
}
