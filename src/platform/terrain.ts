import type { TileWorker } from "../../systems/board/terrain/painter";
import workerUrl from "./terrain-worker?worker";

let spare: Worker | undefined;

/** Starts the next worker's worker now, since a worker cannot start while this thread is busy. */
export function warmTileWorker(): void {
  if (spare) return;
  spare = new Worker(workerUrl);
  spare.onerror = () => (spare = undefined);
}

/** Starts a worker that paints one board's tiles. Once it has failed, every order rejects. */
export function openTileWorker(): TileWorker {
  const worker = spare ?? new Worker(workerUrl);
  spare = undefined;
  const awaited: { resolve(bitmap: ImageBitmap): void; reject(error: Error): void }[] = [];
  let failure: Error | undefined;

  function close(reason: string): void {
    worker.terminate();
    failure = new Error(reason);
    for (const { reject } of awaited.splice(0)) reject(failure);
  }

  worker.onmessage = ({ data }: MessageEvent<ImageBitmap>) => awaited.shift()?.resolve(data);
  worker.onerror = () => close("The terrain could not be painted.");
  return {
    paint: (order) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        worker.postMessage(order);
        awaited.push({ resolve, reject });
      }),
    close: () => close("The board has closed."),
  };
}
