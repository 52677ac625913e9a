import { unit, type Vector } from "./space";

/** The direction of the one sun: upper left and in front. */
export const SUN: Vector = unit([-0.52, 0.8, 0.36]);

/** The colour of every shadow, as `0xRRGGBB`. */
export const SHADOW_COLOUR = 0x23306b;

/** The light at which a face shows its own colour. */
export const NEUTRAL_LIGHT = 0.55;

const SUNLIGHT = 0xfffadc;

/** `#RRGGBB` as `0xRRGGBB`. */
export function parseColour(hex: string): number {
  return parseInt(hex.slice(1), 16);
}

/** The colour that lies `amount` of the way from one `0xRRGGBB` to another. */
export function blend(from: number, to: number, amount: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * amount) << shift;
  }
  return mixed;
}

const DEEPENED = Float32Array.from({ length: 256 }, (_, level) => 255 * (level / 255) ** 1.2);

/** A colour under `light`, which is the face's normal times the sun: warmer in the sun, more violet out of it. */
export function shade(colour: number, light: number): number {
  if (light >= NEUTRAL_LIGHT) return blend(colour, SUNLIGHT, (light - NEUTRAL_LIGHT) * 0.5);
  const red = DEEPENED[colour >> 16] * 0.68 + 4;
  const green = DEEPENED[(colour >> 8) & 255] * 0.66 + 6;
  const blue = DEEPENED[colour & 255] * 0.8 + 22;
  return blend((red << 16) | (green << 8) | blue, colour, Math.max(0, (light + 0.25) / 0.8));
}
