import type { Scene } from "../render";
import { paint, type Pen, type Texture } from "../render/textures";

const COLOURS = ["#FF6450", "#FF9A3D", "#FFE14D", "#6FD25E", "#35B6FF", "#8A5CF0"];
const BAND = 11;

/** A rainbow whose ends fade away, anchored at the middle of its foot. */
export function paintRainbow(scene: Scene, radius: number): Texture {
  const draw = (pen: Pen): void => {
    pen.lineWidth = BAND + 0.5;
    COLOURS.forEach((colour, band) => {
      const fading = pen.createLinearGradient(0, radius * 0.55, 0, radius);
      fading.addColorStop(0, colour);
      fading.addColorStop(1, `${colour}00`);
      pen.strokeStyle = fading;
      pen.beginPath();
      pen.arc(radius, radius, radius - (band + 0.6) * BAND, Math.PI, 0);
      pen.stroke();
    });
  };
  return paint(scene, radius * 2, radius, draw, { x: 0.5, y: 1 });
}
