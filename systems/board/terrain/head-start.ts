import type { Easel } from "./painter";

/** An easel that has been lent to a rehearsal of a board, whose tiles it keeps for the board itself. */
export interface HeadStart {
  /** Starts each tile, and never gives it back. */
  rehearsal: Easel;
  /** Ends the rehearsal. The easel that it returns gives a kept tile where it is asked for the very same. */
  take(): Easel;
  isBroken(): boolean;
}

/** Shares an easel between a rehearsal and a board with the same layout. */
export function headStartOn(easel: Easel): HeadStart {
  const kept = new Map<string, Promise<ImageBitmap>>();
  const is = { taken: false, broken: false };
  return {
    rehearsal: {
      paint(order) {
        if (!is.taken) {
          const painting = easel.paint(order);
          kept.set(JSON.stringify(order.tile), painting);
          painting.catch(() => (is.broken = true));
        }
        return new Promise(() => {});
      },
      close() {},
    },
    take() {
      is.taken = true;
      return {
        paint(order) {
          // The props of an order that is skipped here came with the rehearsal's.
          const key = JSON.stringify(order.tile);
          const painting = kept.get(key) ?? easel.paint(order);
          kept.delete(key);
          return painting;
        },
        close: easel.close,
      };
    },
    isBroken: () => is.broken,
  };
}
