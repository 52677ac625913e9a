import type { TileWorker } from "./painter";

/** A worker that has been lent to a warm-up of a board, whose tiles it keeps for the board itself. */
export interface TilePrefetch {
  /** Starts each tile, and never gives it back. */
  warmUp: TileWorker;
  /** Ends the warm-up. The worker that it returns gives a kept tile where it is asked for the very same. */
  take(): TileWorker;
  isBroken(): boolean;
}

/** Shares a worker between a warm-up and a board with the same layout. */
export function prefetchOn(worker: TileWorker): TilePrefetch {
  const kept = new Map<string, Promise<ImageBitmap>>();
  const is = { taken: false, broken: false };
  return {
    warmUp: {
      paint(order) {
        if (!is.taken) {
          const painting = worker.paint(order);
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
          // The props of an order that is skipped here came with the warm-up's.
          const key = JSON.stringify(order.tile);
          const painting = kept.get(key) ?? worker.paint(order);
          kept.delete(key);
          return painting;
        },
        close: worker.close,
      };
    },
    isBroken: () => is.broken,
  };
}
