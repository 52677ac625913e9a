import { Container, type Sprite, type Texture } from "pixi.js";
import type { Pen, Point, Studio } from "../../../../minigames/contract";
import { place } from "../../../../minigames/kit/shapes";

/** The degrees by which the camera looks down on the town, as in the `view` of its models. */
export const PITCH = 32;

const DEPTH = Math.sin((PITCH * Math.PI) / 180);

/** How the town looks now. Each is from 0 to 1, and glides after the rules so that nothing jumps. */
export interface Look {
  traffic: number;
  industry: number;
  wildfire: number;
  sunshine: number;
  wind: number;
  rain: number;
  lid: number;
  haze: number;
  /** How much the children run about: 0 when they take it easy. */
  play: number;
  /** 1 once the children have gone in. */
  indoors: number;
  /** Above 0 while a solved challenge is being cheered. */
  cheer: number;
}

/** Draws one part of the scene. With reduced motion no time passes, and it is a still picture of the look. */
export type Draw = (look: Look, elapsedMs: number) => void;

/** Where a place on the ground, in the town model's x and z, lies in the scene. */
export function onGround(x: number, z: number): Point {
  return { x, y: z * DEPTH };
}

/** Sets how solid something is, and skips drawing it once it is clear. */
export function fade(shown: Container, alpha: number): void {
  shown.alpha = Math.min(1, alpha);
  shown.visible = alpha > 0.01;
}

function drain(studio: Studio, texture: Texture): Texture {
  const { x, y, width, height } = texture.trim;
  const picture = texture.source.resource as ImageBitmap;
  const draw = (pen: Pen): void => {
    pen.drawImage(picture, 0, 0, width, height);
    pen.globalCompositeOperation = "saturation";
    pen.fillStyle = "#808080BF";
    pen.fillRect(0, 0, width, height);
    pen.globalCompositeOperation = "source-over";
    pen.fillStyle = "#B39A8A57";
    pen.fillRect(0, 0, width, height);
    pen.globalCompositeOperation = "destination-in";
    pen.drawImage(picture, 0, 0, width, height);
  };
  return studio.paint(width, height, draw, { x: -x / width, y: -y / height });
}

/** A model with a twin over it from which the colour has drained. Fade the twin in as the haze thickens. */
export async function createHazy(studio: Studio, model: string): Promise<{ root: Container; drained: Sprite }> {
  const root = new Container();
  const texture = await studio.bake({ model, shadow: true });
  place(root, texture);
  return { root, drained: place(root, drain(studio, texture)) };
}
