import { Sprite } from "pixi.js";
import { hash, mix, type Point } from "../layout/geometry";
import type { Actor, Picture, Studio } from "../studio";

/** What a burst is made of. */
export type Spark = "sparkle" | "dust" | "cloud" | "confetti";

/** Short bursts of particles, drawn from one pool. */
export interface Sparks {
  frame: Actor;
  /** Throws some particles out to a radius. Reduced motion has none. */
  burst(kind: Spark, at: Point, count: number, radius: number): void;
}

const POOL = 56;
const CONFETTI = ["#FF5252", "#FFC933", "#4CD964", "#35B6FF", "#9B6BFF"];
const KINDS = {
  sparkle: { lifeMs: 900, size: 1, lift: 40, fall: 0, spin: 1.5 },
  dust: { lifeMs: 380, size: 0.26, lift: 4, fall: 0, spin: 0 },
  cloud: { lifeMs: 1100, size: 1.3, lift: 50, fall: 0, spin: 0 },
  confetti: { lifeMs: 1500, size: 1, lift: 330, fall: 330, spin: 14 },
};

/** A pool of particles, the oldest of which give way to new ones. */
export function createSparks(studio: Studio): Sparks {
  const { timeline, stage } = studio;
  const puff = studio.picture({ model: "puff", colours: { smoke: "#FFFFFF" }, scale: 1.4 });
  const pictures: Record<Spark, Picture[]> = {
    sparkle: ["#FFFFFF", "#FFE85C"].map((light) =>
      studio.picture({ model: "sparkle", colours: { light }, scale: 1.5 }),
    ),
    dust: [puff],
    cloud: [puff],
    confetti: CONFETTI.map((fillStyle) => ({
      texture: studio.pictures.paint({ width: 13, height: 8, originX: 6, originY: 4 }, (pen) =>
        Object.assign(pen, { fillStyle }).fillRect(-6, -4, 13, 8),
      ),
    })),
  };
  const pool = Array.from({ length: POOL }, () => ({
    sprite: studio.layers.sparks.addChild(new Sprite({ visible: false })),
    kind: KINDS.dust,
    bornMs: 0,
    x: 0,
    y: 0,
    reachX: 0,
    reachY: 0,
  }));
  let thrown = 0;

  function fly({ sprite, kind, bornMs, x, y, reachX, reachY }: (typeof pool)[number]): void {
    if (!sprite.visible) return;
    const age = (timeline.nowMs - bornMs) / kind.lifeMs;
    const out = 1 - (1 - age) ** 3;
    sprite.visible = age < 1 && timeline.lively > 0;
    sprite.position.set(x + reachX * out, y + reachY * out - kind.lift * age + kind.fall * age * age);
    sprite.scale.set(kind.size * Math.min(1, age * 8 + 0.3, (1 - age) * 2.5));
    sprite.rotation = kind.spin * age * Math.sign(reachX);
  }

  return {
    frame: () => pool.forEach(fly),
    burst(kind, { x, y }, wanted, radius) {
      const count = Math.ceil(wanted * timeline.lively * (stage.thrifty ? 0.5 : 1));
      for (let index = 0; index < count; index++) {
        const particle = pool[++thrown % POOL];
        const angle = ((index + hash(thrown)) / count) * Math.PI * 2;
        const reach = radius * mix(0.55, 1, hash(thrown, 1));
        const reachY = Math.sin(angle) * reach * (kind === "dust" ? 0.25 : 0.6);
        Object.assign(particle, {
          kind: KINDS[kind],
          bornMs: timeline.nowMs,
          x,
          y,
          reachX: Math.cos(angle) * reach,
          reachY,
        });
        particle.sprite.texture = pictures[kind][thrown % pictures[kind].length].texture;
        particle.sprite.visible = true;
      }
    },
  };
}
