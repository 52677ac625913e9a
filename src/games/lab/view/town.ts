import { Container } from "pixi.js";
import { riskOf } from "../../../../content/aqhi";
import type { Box, Studio } from "../../../../minigames/contract";
import { approach } from "../../../../minigames/kit/motion";
import { createParticles } from "../../../../minigames/kit/particles";
import { lidOf, measureOf, shareOf, type LabWorld } from "../rules";
import { createChildren } from "./children";
import { createHazy, fade, onGround, type Look } from "./ground";
import { createSmoke } from "./smoke";
import { createTraffic } from "./traffic";
import { createHeavens, createTurbine, createWeather } from "./weather";

/** The part of the scene that must be on the screen. */
export const TOWN_FOCUS: Box = { x: -570, y: -375, width: 1140, height: 610 };

const GLIDE_HALF_MS = 170;
const WALK_MS = 1400;
const CHEER_MS = 2500;

/** Cars further back than this pass behind the buildings. */
const BUILDINGS_Y = onGround(0, 110).y;

/** The town on the stage. It only reads the world. */
export interface TownView {
  root: Container;
  resize(visible: Box): void;
  /** Takes a new look from a world, and glides to it. */
  show(world: LabWorld): void;
  celebrate(): void;
  frame(elapsedMs: number): void;
}

/** Ozone has no colour, so only particles and nitrogen dioxide make haze: a bad day can have a blue sky. */
function hazeOf(world: LabWorld): number {
  const murk = measureOf(world, "pm25") + measureOf(world, "no2") * 0.7;
  return Math.max(0, Math.min(1, (murk - 28) / 85));
}

function lookOf(world: LabWorld): Look {
  const risk = riskOf(measureOf(world, "aqhi"));
  return {
    traffic: shareOf(world, "traffic"),
    industry: shareOf(world, "industry"),
    wildfire: shareOf(world, "wildfire"),
    sunshine: shareOf(world, "sunshine"),
    wind: shareOf(world, "wind"),
    rain: shareOf(world, "rain"),
    lid: lidOf(world),
    haze: hazeOf(world),
    play: Number(risk === "low" || risk === "moderate"),
    indoors: Number(risk === "very-high"),
    cheer: 0,
  };
}

/** Bakes the town. `children` are the models of those who play in its schoolyard. */
export async function createTown(studio: Studio, first: LabWorld, children: readonly string[]): Promise<TownView> {
  const [back, hills, street, air, front] = Array.from({ length: 5 }, () => new Container());
  const [land, centre, heavens, ...parts] = await Promise.all([
    createHazy(studio, "lab-land"),
    createHazy(studio, "lab-centre"),
    createHeavens(studio, back),
    createTurbine(studio, hills),
    createTraffic(studio, street),
    createChildren(studio, street, children),
    createSmoke(studio, air),
    createWeather(studio, front),
  ]);
  const particles = createParticles(studio);
  street.addChild(centre.root).zIndex = BUILDINGS_Y;
  const look = lookOf(first);
  const gliding = Object.keys(look).filter((name) => name !== "indoors" && name !== "cheer") as (keyof Look)[];
  let wanted = lookOf(first);

  return {
    root: new Container({ children: [back, land.root, hills, air, street, front, particles.root] }),
    resize: heavens.resize,
    show: (world) => void (wanted = lookOf(world)),
    celebrate() {
      look.cheer = studio.isStill() ? 0 : 1;
      for (const x of [-260, 260]) particles.confetti({ x, y: 40 });
    },
    frame(realMs) {
      const elapsedMs = studio.isStill() ? 0 : realMs;
      const glideMs = studio.isStill() ? Infinity : realMs;
      for (const name of gliding) look[name] = approach(look[name], wanted[name], glideMs, GLIDE_HALF_MS);
      look.indoors = Math.max(0, Math.min(1, look.indoors + (wanted.indoors ? glideMs : -glideMs) / WALK_MS));
      look.cheer = Math.max(0, look.cheer - glideMs / CHEER_MS);
      fade(land.drained, look.haze);
      fade(centre.drained, look.haze);
      heavens.draw(look, elapsedMs);
      for (const draw of parts) draw(look, elapsedMs);
      particles.frame(realMs);
    },
  };
}
