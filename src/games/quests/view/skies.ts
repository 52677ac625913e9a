import { createRandom, nextBetween } from "../../../../components/random";
import type { Box } from "../../../../systems/render";
import type { Pen } from "../../../../systems/render/textures";

/** A sky: its colours from high up to the horizon, and what shines in it. */
export interface Sky {
  colours: readonly string[];
  sun?: { x: number; y: number; radius: number; colour: string };
  hasAurora?: boolean;
}

const [ZENITH, HORIZON, DEPTHS] = [-400, -90, 620];

/** The width of one ray of the aurora. */
const STRIP = 7;

function paintSun(pen: Pen, { x, y, radius, colour }: NonNullable<Sky["sun"]>): void {
  const rays = pen.createRadialGradient(x, y, radius, x, y, 800);
  rays.addColorStop(0, "#FFFFFF38");
  rays.addColorStop(1, "#FFFFFF00");
  pen.fillStyle = rays;
  pen.beginPath();
  for (let ray = 0; ray < 12; ray++) {
    pen.moveTo(x, y);
    pen.arc(x, y, 800, ((ray + 0.25) * Math.PI) / 6, ((ray + 0.75) * Math.PI) / 6);
  }
  pen.fill();
  ["30", "55", "FF"].forEach((alpha, ring) => {
    pen.fillStyle = colour + alpha;
    pen.beginPath();
    pen.arc(x, y, radius * (1.7 - ring * 0.35), 0, Math.PI * 2);
    pen.fill();
  });
}

function paintAurora(pen: Pen, { x: left, width }: Box): void {
  const random = createRandom("stars");
  pen.fillStyle = "#FFF8E7";
  for (let star = 0; star < 520; star++) {
    pen.beginPath();
    pen.arc(nextBetween(random, -1300, 1300), nextBetween(random, -900, -120), nextBetween(random, 0.6, 1.9), 0, 7);
    pen.fill();
  }
  // Strips that meet on whole pixels leave no seam.
  const { a: scale, e: shift } = pen.getTransform();
  const snap = (x: number): number => (Math.round(x * scale + shift) - shift) / scale;
  ["#FF7FD8", "#5FE6FF", "#6BFFA8"].forEach((colour, curtain) => {
    for (let x = Math.floor(left / STRIP) * STRIP; x < left + width; x += STRIP) {
      const hem = -290 + curtain * 42 + 34 * Math.sin(x / 150 + curtain * 1.9) + 12 * Math.sin(x / 53 + curtain);
      const height = 110 + 30 * Math.sin(x / 31 + curtain) + 16 * Math.sin(x * 1.7);
      const fading = pen.createLinearGradient(0, hem - height, 0, hem);
      fading.addColorStop(0, `${colour}00`);
      fading.addColorStop(0.88, colour + (curtain === 2 ? "C0" : "70"));
      fading.addColorStop(1, `${colour}00`);
      pen.fillStyle = fading;
      pen.fillRect(snap(x), hem - height, snap(x + STRIP) - snap(x), height);
    }
  });
}

/** Fills all that is visible with a sky, which goes on under the floating land. */
export function paintSky(pen: Pen, { colours, sun, hasAurora }: Sky, visible: Box): void {
  const gradient = pen.createLinearGradient(0, ZENITH, 0, DEPTHS);
  const horizon = (HORIZON - ZENITH) / (DEPTHS - ZENITH);
  colours.forEach((colour, stop) => gradient.addColorStop((horizon * stop) / (colours.length - 1), colour));
  gradient.addColorStop(1, colours[1]);
  pen.fillStyle = gradient;
  pen.fillRect(visible.x - 2, visible.y - 2, visible.width + 4, visible.height + 4);
  if (sun) paintSun(pen, sun);
  if (hasAurora) paintAurora(pen, visible);
}
