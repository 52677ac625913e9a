import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "../../../../ui/kit/model.css";

/** An image, and its width in CSS pixels. */
export interface Picture {
  image: ImageBitmap | OffscreenCanvas;
  width: number;
}

/** What a {@link Painting} is given. */
export interface PaintingProps {
  /** All that the picture depends on. It is made again when this changes. */
  subject: unknown;
  make(): Promise<Picture>;
  class?: string;
}

/** A decorative picture, styled as a model is. It makes one at a time, and skips any that were asked for and dropped meanwhile. */
export function Painting({ subject, make, class: extra = "" }: PaintingProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    async function paint(): Promise<void> {
      if (!isWanted) return;
      const { image, width } = await make();
      if (!canvas.current) return;
      Object.assign(canvas.current, { width: image.width, height: image.height });
      canvas.current.style.setProperty("--model-width", `${width}px`);
      canvas.current.getContext("2d")?.drawImage(image, 0, 0);
      canvas.current.dataset.ready = "";
    }
    queue.current = queue.current.then(paint).catch((error: unknown) => console.warn(error));
    return () => void (isWanted = false);
  }, [JSON.stringify(subject)]);
  return <canvas ref={canvas} class={`model ${extra}`} aria-hidden="true" />;
}
