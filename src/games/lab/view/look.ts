import { riskOf } from "../../../../content/aqhi";
import type { Scene } from "../../../../systems/render";
import { follow } from "../../../../systems/render/motion";
import { lidOf, measureOf, shareOf, type LabWorld } from "../rules/world";

const GLIDE_HALF_MS = 170;
const WALK_MS = 1400;
const GLIDING = ["traffic", "industry", "wildfire", "sunshine", "wind", "rain", "lid", "haze", "play"] as const;

/** How the town looks. Each is from 0 to 1. */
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
}

/** The town's scene. Its look glides after the one that the rules want, so that nothing jumps. */
export interface Town extends Scene {
  look: Look;
  wanted: Look;
  /** Whether a solved challenge is being cheered. */
  isCheering: boolean;
}

/** Ozone has no colour, so only particles and nitrogen dioxide make haze: a bad day can have a blue sky. */
function hazeOf(world: LabWorld): number {
  const murk = measureOf(world, "pm25") + measureOf(world, "no2") * 0.7;
  return Math.max(0, Math.min(1, (murk - 28) / 85));
}

/** How the town looks in a world. */
export function lookOf(world: LabWorld): Look {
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
  };
}

/** Brings the look nearer to the one that is wanted. */
export function lookSystem(town: Town): void {
  const { look, wanted } = town;
  for (let at = 0; at < GLIDING.length; at++) {
    look[GLIDING[at]] = follow(town, look[GLIDING[at]], wanted[GLIDING[at]], GLIDE_HALF_MS);
  }
  const walked = town.isStill() ? 1 : town.elapsedMs / WALK_MS;
  look.indoors = Math.max(0, Math.min(1, look.indoors + (wanted.indoors ? walked : -walked)));
}
