import { Sprite, type Container, type Texture } from "pixi.js";
import { iconPaths } from "../../systems/render/icons";
import type { Pen, Studio } from "../contract";

/** The anchor of a painting that is placed by its middle. */
export const CENTRE = { x: 0.5, y: 0.5 };

/** A corner of a flat shape. */
export type Corner = readonly [x: number, y: number];

/** Puts a new sprite in a container, in front of what is there. */
export function place(parent: Container, texture: Texture, x = 0, y = 0): Sprite {
  return parent.addChild(new Sprite({ texture, x, y }));
}

/** Makes a shape the pen's path. */
export function trace(pen: Pen, corners: readonly Corner[]): void {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
}

/** Fills a shape, with a hairline of the same colour so that neighbours leave no crack. */
export function facet(pen: Pen, corners: readonly Corner[], colour: string): void {
  trace(pen, corners);
  pen.closePath();
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 0.8;
  pen.fill();
  pen.stroke();
}

/** A square of one colour, to be stretched. */
export function paintBlock(studio: Studio, colour: string): Texture {
  return studio.paint(8, 8, (pen) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 8, 8);
  });
}

/** An oval, such as a drop or the shadow under something that leaves the ground. */
export function paintOval(studio: Studio, width: number, height: number, colour: string): Texture {
  const draw = (pen: Pen): void => {
    pen.fillStyle = colour;
    pen.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, Math.PI * 2);
    pen.fill();
  };
  return studio.paint(width, height, draw, CENTRE);
}

/** One of the game's icons in a single colour. */
export function paintIcon(studio: Studio, name: string, size: number, colour: string): Texture {
  const [fill, stroke] = iconPaths(name);
  const draw = (pen: Pen): void => {
    pen.scale(size / 28, size / 28);
    pen.translate(2, 2);
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = 3;
    pen.fill(new Path2D(fill), "evenodd");
    pen.stroke(new Path2D(stroke));
  };
  return studio.paint(size, size, draw, CENTRE);
}

/** A soft round patch of a `#RRGGBB` colour, to be stretched: a lamp's light, or haze that thins as its alpha falls. */
export function paintGlow(studio: Studio, colour: string): Texture {
  const draw = (pen: Pen): void => {
    const glow = pen.createRadialGradient(64, 64, 0, 64, 64, 64);
    ["FF", "F4", "D8", "70", "00"].forEach((alpha, stop) => glow.addColorStop(stop / 4, colour + alpha));
    pen.fillStyle = glow;
    pen.fillRect(0, 0, 128, 128);
  };
  return studio.paint(128, 128, draw, CENTRE);
}
