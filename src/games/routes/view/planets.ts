import { Container, Texture } from "pixi.js";
import { nextBetween } from "../../../../components/random";
import { isAmong, PICKUPS } from "../../../../content/routes/vocabulary";
import type { Studio } from "../../../../minigames/contract";
import { pop, thereAndBack, type Tweens } from "../../../../minigames/kit/motion";
import { paintGlow, place } from "../../../../minigames/kit/shapes";
import type { Layout } from "./layout";
import { modelOf } from "./look";
import { countOf, phaseOf, placeOf, planetIs, type RouteWorld } from "../rules/world";

const BLINK_ABOVE = 0.997;
const FOG_PUFFS = [
  [-22, -4, 0.8, 0x8f93d6],
  [26, 14, -0.9, 0xa9ade8],
  [-6, 44, 1, 0xc6c9f7],
] as const;

/** One planet, with what it holds and the fog over it. */
export interface PlanetView {
  root: Container;
  /** Catches up with the world. */
  show(): void;
  /** Squashes, as the probe lands. */
  bump(): void;
  frame(): void;
}

/** Takes a part in or out with a pop, whenever it is told something new. */
function popper(tweens: Tweens, part: Container, isThere: boolean): (isThere: boolean) => void {
  let size = Number(isThere);
  part.scale.set(size);
  return (wanted) => {
    if (Number(wanted) === size) return;
    size = Number(wanted);
    tweens.add(
      380,
      (done) => part.scale.set(size ? pop(done) : 1 - done * done),
      (time) => time,
    );
  };
}

async function createFog(studio: Studio): Promise<Container> {
  const cloud = await studio.bake({ model: "cloud" });
  const fog = new Container();
  for (const [x, y, scale, tint] of FOG_PUFFS) {
    const puff = place(fog, cloud, x + nextBetween(studio.random, -14, 14), y + 16);
    puff.scale.set(scale * nextBetween(studio.random, 1.25, 1.6), Math.abs(scale) * nextBetween(studio.random, 1.5, 2));
    puff.tint = tint;
  }
  return fog;
}

/** Bakes a planet. A goal sleeps until every star is caught, and any planet feels for the probe that is on it. */
export async function createPlanet(
  studio: Studio,
  tweens: Tweens,
  world: RouteWorld,
  at: number,
  { points, pickup: offset }: Layout,
): Promise<PlanetView> {
  const { has } = world.level.planets[at];
  const isSmog = has === "smog";
  const shot = { model: modelOf(world.level, at), ...(isSmog && { scale: 2.1, outline: 2.5 }) };
  const held = has === "star" ? { model: "star", scale: 2.3 } : { model: `pickup-${has}`, scale: 1.1 };
  const [pickup, fog, plain, blink, cheer, oops] = await Promise.all([
    isAmong(PICKUPS, has) ? studio.bake({ ...held, outline: 3 }) : Texture.EMPTY,
    world.level.fog ? createFog(studio) : new Container(),
    ...["plain", "blink", "cheer", isSmog ? "giggle" : "oops"].map((pose) => studio.bake({ ...shot, pose })),
  ]);

  const [globe, holder] = [new Container(), new Container()];
  const halo = place(globe, paintGlow(studio, has === "goal" ? "#FFC933" : "#9FC4FF"));
  halo.scale.set(has === "goal" ? 1.7 : 1.05);
  const body = place(globe, plain, 0, isSmog ? 72 : 0);
  place(holder, pickup);
  const root = new Container({ position: points[at], children: [globe, holder, fog] });

  const isFogged = () => planetIs(world, at, "Fogged");
  const isTaken = () => planetIs(world, at, "Taken");
  const [showGlobe, showPickup, showFog] = [globe, holder, fog].map((part) =>
    popper(tweens, part, isFogged() === (part === fog)),
  );
  let mood: Texture | undefined;
  let isAsleep = false;

  return {
    root,
    show() {
      showFog(isFogged());
      showGlobe(!isFogged());
      showPickup(!isFogged() && !isTaken());
      isAsleep = has === "goal" && countOf(world, "star").left > 0;
      const phase = phaseOf(world);
      mood = isAsleep ? blink : phase === "won" ? cheer : phase === "stuck" && placeOf(world) === at ? oops : undefined;
      // Cleared smog leaves a ghost, so that its arrows still meet somewhere.
      body.alpha = isSmog && isTaken() ? 0.16 : 1;
    },
    bump: () => tweens.add(280, (depth) => body.scale.set(1 + depth * 0.1, 1 - depth * 0.12), thereAndBack),
    frame() {
      const phase = at * 0.37;
      body.texture = mood ?? (has !== "goal" && tweens.wave(5200, phase) > BLINK_ABOVE ? blink : plain);
      halo.alpha = isAsleep || isSmog ? 0 : (has === "goal" ? 0.4 : 0.16) + 0.05 * tweens.wave(2400, phase);
      globe.rotation = 0.05 * tweens.wave(6000, phase);
      holder.position.set(offset.x, offset.y + 4 * tweens.wave(1700, phase));
      fog.x = 7 * tweens.wave(7000, phase);
    },
  };
}
