import { SHADOW_OPACITY } from "./baker";
import type { Frame } from "./frame";
import { SHADOW_COLOUR } from "./light";
import type { Raster } from "./raster";

/** RGBA bytes, row by row, not premultiplied. */
export type Rgba = Uint8ClampedArray<ArrayBuffer>;

/** Set in every filled sample, above its `0xRRGGBB`. */
export const FILLED = 1 << 24;
/** Set in a sample of the model's own ground, where its shadow shows. */
export const GROUND = 1 << 25;
/** Set in a sample that is lit, and so can be shaded by what is near it. */
export const LIT = 1 << 26;

const CONTACT_COLOUR = 0x4a2468;
const CONTACT_OPACITY = 0.24;

/** Averages samples into pixels with smooth edges, laying `shadow` over the ground and `contact` over the rest. */
export function resolveSamples(raster: Raster, shadow: Float32Array | null, contact: Float32Array): Rgba {
  const { frame, density, samples } = raster;
  const pixels = new Uint8ClampedArray(frame.columns * frame.rows * 4);
  const stride = frame.columns * density;
  for (let row = 0, pixel = 0; row < frame.rows; row++) {
    for (let column = 0; column < frame.columns; column++, pixel++) {
      const first = (row * stride + column) * density;
      // Most of a picture is empty, and a pixel is taken to be so when its four corner samples are.
      const last = first + (density - 1) * stride;
      if ((samples[first] | samples[first + density - 1] | samples[last] | samples[last + density - 1]) === 0) continue;
      let redAndBlue = 0;
      let green = 0;
      let filled = 0;
      let kinds = 0;
      for (let down = 0, start = first; down < density; down++, start += stride) {
        for (let index = start; index < start + density; index++) {
          const sample = samples[index];
          redAndBlue += sample & 0xff00ff;
          green += sample & 0xff00;
          filled += (sample & FILLED) >> 24;
          kinds |= sample;
        }
      }
      const tone = kinds & LIT ? CONTACT_COLOUR : SHADOW_COLOUR;
      const onGround = kinds & GROUND && shadow ? shadow[pixel] * SHADOW_OPACITY : 0;
      const dark = kinds & LIT ? contact[pixel] * CONTACT_OPACITY : onGround;
      const share = (1 - dark) / filled;
      pixels[pixel * 4] = (redAndBlue >>> 16) * share + (tone >> 16) * dark;
      pixels[pixel * 4 + 1] = (green >>> 8) * share + ((tone >> 8) & 255) * dark;
      pixels[pixel * 4 + 2] = (redAndBlue & 0xffff) * share + (tone & 255) * dark;
      pixels[pixel * 4 + 3] = (255 * filled) / (density * density);
    }
  }
  return pixels;
}

/** Puts a white rim, `radius` pixels wide, behind a picture that has room for it. */
export function addRim(pixels: Rgba, { columns, rows }: Frame, radius: number): void {
  const gaps = new Float32Array(columns * rows);
  for (let at = 0; at < gaps.length; at++) gaps[at] = pixels[at * 4 + 3] ? 1 - pixels[at * 4 + 3] / 255 : 1e6;
  // A sweep down and a sweep up carry to every pixel its distance from the picture.
  for (const step of [1, -1]) {
    for (let row = step > 0 ? 1 : rows - 2; row >= 0 && row < rows; row += step) {
      for (let column = step > 0 ? 1 : columns - 2; column > 0 && column < columns - 1; column += step) {
        const at = row * columns + column;
        if (gaps[at] === 0) continue;
        const before = at - step * columns;
        const straight = Math.min(gaps[at - step], gaps[before]) + 0.96;
        gaps[at] = Math.min(gaps[at], straight, Math.min(gaps[before - 1], gaps[before + 1]) + 1.36);
      }
    }
  }
  for (let at = 0; at < gaps.length; at++) {
    const cover = pixels[at * 4 + 3] / 255;
    const rim = Math.min(1, radius + 1 - gaps[at]) * (1 - cover);
    if (rim <= 0) continue;
    for (let channel = at * 4; channel < at * 4 + 3; channel++) {
      pixels[channel] = (pixels[channel] * cover + 255 * rim) / (cover + rim);
    }
    pixels[at * 4 + 3] = (cover + rim) * 255;
  }
}

/** Softens a grid of values in place, by averaging each with those within `radius` across and down. */
export function blur(values: Float32Array, columns: number, rows: number, radius: number): Float32Array {
  const across = new Float32Array(values.length);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = -radius, sum = 0; column < columns; column++) {
      if (column + radius < columns) sum += values[start + column + radius];
      if (column > radius) sum -= values[start + column - radius - 1];
      if (column >= 0) across[start + column] = sum;
    }
  }
  const sums = new Float64Array(columns);
  const share = 1 / (2 * radius + 1) ** 2;
  for (let row = -radius; row < rows; row++) {
    const entering = (row + radius) * columns;
    const leaving = (row - radius - 1) * columns;
    for (let column = 0; column < columns; column++) {
      if (row + radius < rows) sums[column] += across[entering + column];
      if (leaving >= 0) sums[column] -= across[leaving + column];
      if (row >= 0) values[row * columns + column] = sums[column] * share;
    }
  }
  return values;
}

/** A shadow as a picture. */
export function shadowPixels(shadow: Float32Array): Rgba {
  const pixels = new Uint8ClampedArray(shadow.length * 4);
  for (let at = 0; at < shadow.length; at++) {
    if (shadow[at] <= 0) continue;
    pixels[at * 4] = SHADOW_COLOUR >> 16;
    pixels[at * 4 + 1] = (SHADOW_COLOUR >> 8) & 255;
    pixels[at * 4 + 2] = SHADOW_COLOUR & 255;
    pixels[at * 4 + 3] = shadow[at] * 255;
  }
  return pixels;
}
