import { Container, type Texture } from "pixi.js";
import type { Fuel } from "../../../../content/routes/vocabulary";
import type { Point, Studio } from "../../../../minigames/contract";
import { glide, thereAndBack, type Tweens } from "../../../../minigames/kit/motion";
import type { Particles } from "../../../../minigames/kit/particles";
import { CENTRE, paintOval, place } from "../../../../minigames/kit/shapes";
import type { Course } from "./layout";
import { FUEL_LOOKS, NIGHT } from "./look";
import { PACE } from "./pace";

/** How far above a planet's centre the probe rests. */
export const PERCH = 66;
const WARP_COLOUR = "#C9A6FF";
const FLAME = "M4 22Q10 2 44 6L40 12Q70 12 92 22Q70 32 40 32L44 38Q10 42 4 22z";
const CORE = "M8 22Q14 12 30 14Q46 17 56 22Q46 27 30 30Q14 32 8 22z";

/** The Scientist in her probe. */
export interface Probe {
  root: Container;
  /** Flies a course on a flame of the fuel's colour. With no fuel it warps. */
  fly(pointAt: Course["pointAt"], fuel: Fuel | null): void;
  /** Ends any flight, and stands on a planet. */
  rest(point: Point, pose?: "cheer" | "oops"): void;
  frame(): void;
}

function paintFlame(studio: Studio, colour: string): Texture {
  return studio.paint(
    96,
    44,
    (pen) => {
      pen.fillStyle = colour;
      pen.strokeStyle = NIGHT;
      pen.lineWidth = 5;
      pen.stroke(new Path2D(FLAME));
      pen.fill(new Path2D(FLAME));
      pen.fillStyle = "#FFFFFFB0";
      pen.fill(new Path2D(CORE));
    },
    { ...CENTRE, x: -0.12 },
  );
}

/** Bakes the probe in its three moods. */
export async function createProbe(studio: Studio, tweens: Tweens, particles: Particles): Promise<Probe> {
  const [plain, cheer, oops] = await Promise.all(
    ["plain", "cheer", "oops"].map((pose) => studio.bake({ model: "probe", pose, scale: 0.88, outline: 2.5 })),
  );
  const colours = [...Object.entries(FUEL_LOOKS).map(([fuel, { colour }]) => [fuel, colour]), [null, WARP_COLOUR]] as [
    Fuel | null,
    string,
  ][];
  const exhausts = new Map(
    colours.map(([fuel, colour]) => [
      fuel,
      { flame: paintFlame(studio, colour), puff: paintOval(studio, 14, 14, colour) },
    ]),
  );
  const root = new Container();
  const flame = place(root, plain);
  const hull = place(root, plain);
  /** Counts flights, so that one that was stopped no longer moves the probe. */
  let flight = 0;

  return {
    root,
    fly(pointAt, fuel) {
      const own = ++flight;
      const exhaust = exhausts.get(fuel)!;
      hull.texture = plain;
      flame.texture = exhaust.flame;
      flame.visible = true;
      tweens.add(
        PACE.hopMs,
        (time) => {
          if (own !== flight) return;
          // With reduced motion the probe is shown once, halfway, with its flame lit.
          const share = studio.isStill() ? 0.5 : glide(time);
          const [here, behind, ahead] = [share, share - 0.02, share + 0.02].map(pointAt);
          const heading = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
          const out = thereAndBack(share);
          root.position.set(here.x, here.y - PERCH * (1 - out * 0.35));
          root.scale.set(1 - out * (fuel ? 0.12 : 0.65));
          hull.rotation = fuel ? Math.cos(heading) * out * 0.3 : share * Math.PI * 4;
          flame.rotation = heading + Math.PI;
          flame.scale.set(0.4 + out * 0.85 + 0.1 * tweens.wave(90), 1.25);
          particles.burst(root, { textures: [exhaust.puff], count: 1, speed: 50, grow: 0.2, lifeMs: 600 });
        },
        (time) => time,
      );
    },
    rest({ x, y }, pose) {
      flight++;
      root.position.set(x, y - PERCH);
      root.scale.set(1);
      flame.visible = false;
      hull.texture = pose === "cheer" ? cheer : pose === "oops" ? oops : plain;
      hull.rotation = pose === "oops" ? -0.3 : 0;
    },
    frame() {
      hull.y = hull.texture === cheer ? -12 * Math.abs(tweens.wave(800)) : 3 * tweens.wave(1900);
    },
  };
}
