import { iconPaths } from "./icons";
import type { Scene } from "./scene";
import { paint, paintLike, paintSheet, type Pen, stamp, type Texture } from "./textures";

/** The anchor of a painting that is placed by its middle. */
export const CENTRE = { x: 0.5, y: 0.5 };

/** A corner of a flat shape. */
export type Corner = readonly [x: number, y: number];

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
export function paintBlock(scene: Scene, colour: string): Texture {
  return paintSheet(scene, { width: 8, height: 8, resolution: 1 }, (pen) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 8, 8);
  });
}

/** A strip that runs through some colours from the top to the bottom, to be stretched. */
export function paintRamp(scene: Scene, colours: readonly string[], rows = 128): Texture {
  return paint(scene, 8, rows, (pen) => {
    const gradient = pen.createLinearGradient(0, 0, 0, rows);
    colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 8, rows);
  });
}

/** An oval, such as a drop or the shadow under something that leaves the ground. */
export function paintOval(scene: Scene, width: number, height: number, colour: string): Texture {
  const draw = (pen: Pen): void => {
    pen.fillStyle = colour;
    pen.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, Math.PI * 2);
    pen.fill();
  };
  return paint(scene, width, height, draw, CENTRE);
}

/** One of the game's icons in a single colour. */
export function paintIcon(scene: Scene, name: string, size: number, colour: string): Texture {
  const [fill, stroke] = iconPaths(name);
  const draw = (pen: Pen): void => {
    pen.scale(size / 28, size / 28);
    pen.translate(2, 2);
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = 3;
    pen.fill(new Path2D(fill), "evenodd");
    pen.stroke(new Path2D(stroke));
  };
  return paint(scene, size, size, draw, CENTRE);
}

/** A soft round patch of a `#RRGGBB` colour, to be stretched: a lamp's light, or haze that thins as its alpha falls. */
export function paintGlow(scene: Scene, colour: string): Texture {
  const draw = (pen: Pen): void => {
    const glow = pen.createRadialGradient(64, 64, 0, 64, 64, 64);
    ["FF", "F4", "D8", "70", "00"].forEach((alpha, stop) => glow.addColorStop(stop / 4, colour + alpha));
    pen.fillStyle = glow;
    pen.fillRect(0, 0, 128, 128);
  };
  return paint(scene, 128, 128, draw, CENTRE);
}

function paintWashed(scene: Scene, texture: Texture, ...washes: [GlobalCompositeOperation, string][]): Texture {
  return paintLike(scene, texture, (pen) => {
    stamp(pen, texture);
    for (const [operation, colour] of washes) {
      pen.globalCompositeOperation = operation;
      pen.fillStyle = colour;
      pen.fillRect(-texture.originX, -texture.originY, texture.width, texture.height);
    }
    pen.globalCompositeOperation = "destination-in";
    stamp(pen, texture);
  });
}

/** A twin of a texture as it looks in dirty air of a `#RRGGBB` colour. Lay it over the original, and fade it to clear the air. */
export function paintDulled(scene: Scene, texture: Texture, veil: string): Texture {
  return paintWashed(scene, texture, ["saturation", "#808080C0"], ["source-over", `${veil}5C`]);
}

/** A twin of a texture whose colours are multiplied by another. */
export function paintTinted(scene: Scene, texture: Texture, tint: string): Texture {
  return paintWashed(scene, texture, ["multiply", tint]);
}
