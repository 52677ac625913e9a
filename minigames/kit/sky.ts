import { Container } from "pixi.js";
import { nextBetween } from "../../components/random";
import type { Box, Studio } from "../contract";
import { paintBlock, paintGlow, place } from "./shapes";

const CLEAR_SKY = ["#38AEF5", "#8FDBFF", "#E8FAFF"];
const CLOUD_SPAN = 2600;
const CLOUD_UNITS_PER_MS = 0.008;

/** The colour of haze, by what makes it. */
export const VEILS = { wildfire: "#C29A80", industry: "#8F8494", traffic: "#A89C98" } as const;

/** A sky that fills the screen. */
export interface Sky {
  root: Container;
  resize(visible: Box): void;
  /** Drifts the clouds, and slides them left by `distance` as well. */
  frame(elapsedMs: number, distance?: number): void;
}

/** A sky that pales from the top of the screen to the horizon, with clouds above and below the floating land. */
export async function createSky(studio: Studio, horizon: number, colours = CLEAR_SKY): Promise<Sky> {
  const { random } = studio;
  const root = new Container();
  const ramp = studio.paint(8, 256, (pen) => {
    const gradient = pen.createLinearGradient(0, 0, 0, 256);
    colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 8, 256);
  });
  const below = place(root, paintBlock(studio, colours[1]));
  const above = place(root, ramp);
  const puffs = await Promise.all([0.9, 1.3].map((scale) => studio.bake({ model: "cloud", yaw: 0, pitch: 10, scale })));
  const clouds = [-200, -420, 640, -250, -620, 760, -180, -480, 860, -270, -760, 700, -220].map((rise, index, all) => ({
    sprite: place(root, puffs[index % 2], 0, horizon + rise),
    start: ((index + nextBetween(random, 0, 0.6)) * CLOUD_SPAN) / all.length,
  }));
  let shown: Box = { x: 0, y: 0, width: 0, height: 0 };
  let drift = 0;

  return {
    root,
    resize(visible) {
      shown = visible;
      const { x, y, width, height } = visible;
      const foot = horizon + 60;
      above.position.set(x - width, y - 4);
      above.setSize(width * 3, foot - y + 8);
      below.position.set(x - width, foot - 40);
      below.setSize(width * 3, Math.max(0, y + height - foot) * 1.2 + 60);
    },
    frame(elapsedMs, distance = 0) {
      if (!studio.isStill()) drift += elapsedMs * CLOUD_UNITS_PER_MS;
      for (let at = 0; at < clouds.length; at++) {
        const { sprite, start } = clouds[at];
        const along = (((start + drift - distance) % CLOUD_SPAN) + CLOUD_SPAN) % CLOUD_SPAN;
        sprite.x = shown.x - 120 + along;
        sprite.visible = along < shown.width + 240 && sprite.y > shown.y - 40 && sprite.y < shown.y + shown.height + 60;
      }
    },
  };
}

/** A patch of haze that fills a box. Fade it with its `alpha`, from 1 down to 0. */
export function createHaze(studio: Studio, { x, y, width, height }: Box, veil: string = VEILS.traffic): Container {
  const root = new Container();
  const patch = place(root, paintGlow(studio, veil), x + width / 2, y + height / 2);
  patch.setSize(width, height);
  patch.alpha = 0.66;
  return root;
}
