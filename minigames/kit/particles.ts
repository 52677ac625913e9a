import { Container, Sprite, type Texture } from "pixi.js";
import { nextBetween, pick } from "../../components/random";
import type { Point, Studio } from "../contract";
import { CENTRE, facet, paintIcon } from "./shapes";

const MOST_PARTICLES = 120;
const CONFETTI_COLOURS = ["#FF6450", "#FFC933", "#14C2C0", "#FFFFFF", "#8A5CF0", "#FF8FB1"];

/** A puff of particles. Speeds are in units a second, and angles in degrees clockwise from the right: -90 is up. */
export interface Burst {
  textures: readonly Texture[];
  count: number;
  speed: number;
  angle?: number;
  spread?: number;
  gravity?: number;
  lifeMs?: number;
  /** The most turns a second. */
  spin?: number;
  /** The scale at the end of its life. */
  grow?: number;
}

/** A layer of short-lived sprites, which are used again. With reduced motion it shows none. */
export interface Particles {
  root: Container;
  burst(at: Point, burst: Burst): void;
  sparkle(at: Point): void;
  confetti(at: Point): void;
  frame(elapsedMs: number): void;
}

interface Particle {
  sprite: Sprite;
  burst: Burst;
  speedX: number;
  speedY: number;
  spin: number;
  ageMs: number;
}

function move(particle: Particle, elapsedMs: number): void {
  const { sprite, burst } = particle;
  const seconds = elapsedMs / 1000;
  const age = (particle.ageMs += elapsedMs) / (burst.lifeMs ?? 700);
  particle.speedY += (burst.gravity ?? 0) * seconds;
  sprite.x += particle.speedX * seconds;
  sprite.y += particle.speedY * seconds;
  sprite.rotation += particle.spin * seconds;
  sprite.scale.set(1 + ((burst.grow ?? 1) - 1) * age);
  sprite.alpha = Math.min(1, 3 * (1 - age));
  sprite.visible = age < 1;
}

/** Makes a layer of particles. */
export function createParticles(studio: Studio): Particles {
  const { random } = studio;
  const root = new Container();
  const pool: Particle[] = [];
  const stars = ["#FFFFFF", "#FFC933"].map((colour) => paintIcon(studio, "star", 26, colour));
  const scraps = CONFETTI_COLOURS.map((colour) =>
    studio.paint(
      20,
      12,
      (pen) =>
        facet(
          pen,
          [
            [3, 1],
            [19, 1],
            [17, 11],
            [1, 11],
          ],
          colour,
        ),
      CENTRE,
    ),
  );

  function burst(at: Point, shape: Burst): void {
    if (studio.isStill()) return;
    const { textures, angle = -90, spread = 360, spin = 0 } = shape;
    const count = studio.isThrifty?.() ? shape.count / 2 : shape.count;
    for (let made = 0; made < count; made++) {
      const spare = pool.findIndex(({ sprite }) => !sprite.visible);
      if (spare < 0 && pool.length >= MOST_PARTICLES) return;
      const sprite = pool[spare]?.sprite ?? root.addChild(new Sprite());
      const heading = ((angle + nextBetween(random, -spread, spread) / 2) * Math.PI) / 180;
      const speed = shape.speed * nextBetween(random, 0.45, 1);
      sprite.texture = pick(random, textures);
      sprite.position.copyFrom(at);
      sprite.rotation = 0;
      const particle = {
        sprite,
        burst: shape,
        speedX: Math.cos(heading) * speed,
        speedY: Math.sin(heading) * speed,
        spin: nextBetween(random, -spin, spin) * Math.PI * 2,
        ageMs: 0,
      };
      pool[spare < 0 ? pool.length : spare] = particle;
      move(particle, 0);
    }
  }

  return {
    root,
    burst,
    sparkle: (at) => burst(at, { textures: stars, count: 9, speed: 280, spin: 1, grow: 0.4, lifeMs: 550 }),
    confetti: (at) =>
      burst(at, { textures: scraps, count: 60, speed: 720, spread: 130, gravity: 640, spin: 2, lifeMs: 2200 }),
    frame(elapsedMs) {
      for (let at = 0; at < pool.length; at++) {
        const particle = pool[at];
        if (particle.sprite.visible) move(particle, elapsedMs);
      }
    },
  };
}
