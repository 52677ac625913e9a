import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Baked, Shot } from "../../../systems/render/bake/baker";
import { baker } from "../../platform/art";
import { content } from "../../platform";
import "./model.css";

/** A shot to show, and a class to size and place it with. */
export interface ModelProps extends Omit<Shot, "shadow"> {
  class?: string;
}

function show(canvas: HTMLCanvasElement, { image, width }: Baked): void {
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.style.setProperty("--model-width", `${width}px`);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.dataset.ready = "";
}

/** A decorative picture of a model. It shrinks to fit, and keeps the old picture until a new pose is ready. */
export function Model({ class: className = "", ...shot }: ModelProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { models } = content.value;
  useEffect(() => {
    if (!models.has(shot.model)) return;
    let isWanted = true;
    baker.bake({ steady: true, ...shot }, { urgent: true }).then(
      (baked) => isWanted && canvas.current && show(canvas.current, baked),
      (error: unknown) => console.warn(error),
    );
    return () => void (isWanted = false);
  }, [models, JSON.stringify(shot)]);
  return <canvas ref={canvas} class={`model ${className}`} data-model={shot.model} aria-hidden="true" />;
}
