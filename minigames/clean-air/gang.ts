import { query } from "bitecs";
import { Container } from "pixi.js";
import type { Studio } from "../contract";
import { fade } from "../kit/dull";
import type { Tweens } from "../kit/motion";
import { paintGlow, place } from "../kit/shapes";
import { FLIGHT_MS, INTAKE, TEMPERS, type CleanAirWorld, type Temper } from "./rules/state";

/** The radius of a sprite's model at scale 1. */
const MODEL_RADIUS = 22;

/** The pose that each kind keeps, and the one that it breaks into now and then. */
const HABITS: Record<Temper, readonly [usual: string, sometimes: string]> = {
  cheeky: ["plain", "giggle"],
  sleepy: ["blink", "plain"],
  zippy: ["plain", "giggle"],
  shy: ["plain", "blink"],
  chubby: ["plain", "giggle"],
};

/** The Smog Sprites, each in its own smudge of smoke, and their tumble into the cleaner. */
export async function createGang(
  world: CleanAirWorld,
  studio: Studio,
  tweens: Tweens,
): Promise<{ root: Container; frame(): void }> {
  const { Smog } = world.components;
  const sprites = [...query(world, [Smog])];
  const looks = await Promise.all(
    sprites.map((sprite) => {
      const temper = Smog.temper[sprite];
      const shot = { model: `clean-air-${temper}`, scale: TEMPERS[temper].radius / MODEL_RADIUS, outline: 2.5 };
      return Promise.all([...HABITS[temper], "dizzy"].map((pose) => studio.bake({ ...shot, pose })));
    }),
  );
  const root = new Container();
  const smoke = paintGlow(studio, "#4A4458");
  const smudges = sprites.map(() => Object.assign(place(root, smoke), { scale: 1.35 }));
  const bodies = looks.map(([usual]) => place(root, usual));

  function draw(sprite: number, turn: number): void {
    const body = bodies[turn];
    const smudge = smudges[turn];
    const flown = Smog.caught[sprite] ? Math.min(1, Smog.flownMs[sprite] / FLIGHT_MS) : 0;
    const way = studio.isStill() ? 0 : flown ** 2;
    const squash = tweens.wave(900 + turn * 70, turn / 5) * 0.04;
    const size = (1 + Math.sin(Math.sqrt(way) * Math.PI) * 0.2) * (1 - way * 0.75);
    body.texture = looks[turn][Smog.caught[sprite] ? 2 : tweens.wave(3100 + turn * 230, turn / 3) > 0.86 ? 1 : 0];
    body.x = Smog.x[sprite] + (INTAKE.x - Smog.x[sprite]) * Math.min(1, way * 1.25);
    body.y = Smog.y[sprite] + (INTAKE.y - Smog.y[sprite]) * way - Math.sin(way * Math.PI) * 110;
    body.rotation = studio.isStill() ? 0 : Smog.lean[sprite] + way * 9;
    body.scale.set(size * (1 + squash), size * (1 - squash));
    body.visible = flown < 1;
    smudge.position.set(Smog.x[sprite], Smog.y[sprite]);
    fade(smudge, 0.26 * (1 - flown));
  }

  return { root, frame: () => sprites.forEach(draw) };
}
