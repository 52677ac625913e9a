import { Container } from "pixi.js";
import { nextBetween } from "../../components/random";
import type { Cue, Minigame, Studio, View } from "../contract";
import { createTweens, type Tweens } from "../kit/motion";
import { createParticles } from "../kit/particles";
import { paintIcon, paintOval, place } from "../kit/shapes";
import { createSky } from "../kit/sky";
import { createRider } from "./rider";
import { createRoute, GUST_Y } from "./route";
import { RIDER, rules, UNITS_PER_M, type BikeWorld } from "./rules";
import { createLayers } from "./scenery";
import { createTraffic } from "./traffic";

const PARK_SPEED = 0.6;

/** Geese that the rider slowly catches up with, and turbines on the far hills. */
async function createDistance(studio: Studio, tweens: Tweens) {
  const [tower, blades, ...wings] = await Promise.all([
    studio.bake({ model: "turbine-tower", pitch: 0, scale: 1.2 }),
    studio.bake({ model: "turbine-blades", scale: 1.2 }),
    ...["plain", "flap"].map((pose) => studio.bake({ model: "goose", pose, scale: 1.1 })),
  ]);
  const root = new Container();
  const rotors = [1900, 2050, 2220, 2420].map((x, index) => {
    place(root, tower, x, 394);
    return Object.assign(place(root, blades, x, 273), { rotation: index });
  });
  const flock = root.addChild(new Container({ y: nextBetween(studio.random, 190, 240) }));
  const geese = [0, 1, -1, 2, -2].map((rank) => place(flock, wings[0], 1060 - Math.abs(rank) * 58, rank * 21));
  function frame(elapsedMs: number, distance: number): void {
    root.x = -distance * 0.3;
    flock.x = distance * 0.2;
    for (let at = 0; at < rotors.length; at++) rotors[at].rotation += studio.isStill() ? 0 : elapsedMs / 950;
    for (let index = 0; index < geese.length; index++)
      geese[index].texture = wings[tweens.wave(800, index / 5) > 0 ? 1 : 0];
  }
  return { root, frame };
}

async function createView(world: BikeWorld, studio: Studio): Promise<View> {
  const tweens = createTweens(studio);
  const particles = createParticles(studio);
  const [sky, layers, distant, traffic, route, rider] = await Promise.all([
    createSky(studio, 400),
    createLayers(studio),
    createDistance(studio, tweens),
    createTraffic(studio),
    createRoute(world, studio, tweens),
    createRider(world, studio, tweens),
  ]);
  const land = layers.map(({ layer }) => layer.root);
  const children = [
    sky.root,
    ...land.toSpliced(2, 0, distant.root),
    traffic.root,
    route.root,
    rider.root,
    particles.root,
  ];
  const leaves = ["#FF6450", "#FFC233"].map((colour) => paintIcon(studio, "maple", 34, colour));
  const drops = ["#2CC8E8", "#FFFFFF"].map((colour) => paintOval(studio, 14, 18, colour));
  const flung = { count: 16, speed: 620, angle: -115, spread: 90, gravity: 1100, lifeMs: 900 };

  function cue(at: Cue): void {
    if (at.name === "pedal") {
      rider.push();
      particles.burst(
        { x: RIDER.x - 110, y: 380 },
        { textures: leaves, count: 1, speed: 420, angle: 190, spread: 50, spin: 1 },
      );
    }
    if (at.name === "puddle") particles.burst(at, { ...flung, textures: drops });
    if (at.name === "leaves")
      particles.burst(at, { ...flung, textures: leaves, gravity: 500, spin: 1.5, lifeMs: 1300 });
    if (at.name === "gust") particles.sparkle({ x: at.x, y: GUST_Y });
    if (at.name === "finish") for (const side of [-220, 260]) particles.confetti({ x: at.x + side, y: 520 });
  }

  return {
    root: new Container({ children }),
    cue,
    resize(visible) {
      sky.resize(visible);
      for (const { layer } of layers) layer.resize(visible);
    },
    frame(elapsedMs) {
      const distance = world.components.Rider.metres[world.round] * UNITS_PER_M;
      const parallax = studio.isStill() ? 0 : distance;
      tweens.frame(elapsedMs);
      sky.frame(elapsedMs, parallax * 0.05);
      for (let at = 0; at < layers.length; at++) {
        const { layer, speed } = layers[at];
        layer.scroll(speed === 1 ? distance : parallax * speed);
      }
      distant.frame(elapsedMs, parallax);
      traffic.frame(elapsedMs, distance * PARK_SPEED);
      route.frame();
      rider.frame(elapsedMs);
      particles.frame(elapsedMs);
    },
  };
}

/** Ride a Bike. */
export const minigame: Minigame<BikeWorld> = { rules, createView };
