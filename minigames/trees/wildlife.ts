import { query, type EntityId } from "bitecs";
import { Container } from "pixi.js";
import { nextBetween } from "../../components/random";
import type { Studio } from "../contract";
import type { Tweens } from "../kit/motion";
import { place } from "../kit/shapes";
import { FOOT_Y, type TreesWorld } from "./rules";

const LOOKS = {
  rabbit: { model: "trees-rabbit", scale: 1.6 },
  fox: { model: "trees-fox", scale: 2 },
  moose: { model: "moose", scale: 2.8, yaw: -25 },
  bear: { model: "bear", scale: 2.2 },
  raccoon: { model: "raccoon", scale: 2.1 },
  beaver: { model: "beaver", scale: 2.1 },
};
const HOMES_X = [130, -85, 245, 25, -385, 380];
const ROOSTS_X = [-210, 220, -400, 420, 0, -560];
const FEATHERS = ["#FF4B3A", "#2F8DF5", "#FFD21F"];
const ARRIVAL_MS = 900;

/** The animals that move in as the forest grows: one on foot and one bird at each visit. */
export async function createWildlife(
  world: TreesWorld,
  studio: Studio,
  tweens: Tweens,
  standing: Container,
): Promise<{ sky: Container; welcome(visitor: EntityId): void; frame(): void }> {
  const { Visitor } = world.components;
  const sky = new Container();
  const guests = await Promise.all(
    [...query(world, [Visitor])].map(async (visitor, turn) => {
      const colours = { feather: FEATHERS[turn % FEATHERS.length] };
      const [body, ...wings] = await Promise.all([
        studio.bake({ ...LOOKS[Visitor.kind[visitor]], pitch: 14, shadow: true }),
        ...["plain", "flap"].map((pose) => studio.bake({ model: "trees-bird", pose, colours, scale: 1.7 })),
      ]);
      const animal = place(standing, body, HOMES_X[turn], FOOT_Y + (turn % 2) * 16 - 4);
      const bird = place(sky, wings[0]);
      animal.zIndex = FOOT_Y + 60 + turn;
      animal.visible = bird.visible = false;
      const roost = { x: ROOSTS_X[turn], y: nextBetween(studio.random, 30, 130) };
      return { visitor, animal, bird, wings, roost, arrived: 0, side: HOMES_X[turn] < 0 ? -1 : 1 };
    }),
  );

  return {
    sky,
    welcome(visitor) {
      const guest = guests.find((each) => each.visitor === visitor);
      if (!guest) return;
      const { animal, bird, side } = guest;
      const { x, y } = animal;
      animal.visible = bird.visible = true;
      tweens.add(ARRIVAL_MS, (way) => {
        guest.arrived = way;
        animal.alpha = bird.alpha = Math.min(1, way * 8);
        animal.position.set(x + side * 420 * (1 - way), y - Math.abs(Math.sin(way * Math.PI * 4)) * 26);
      });
    },
    frame() {
      for (let at = 0; at < guests.length; at++) {
        const { visitor, animal, bird, wings, roost, arrived, side } = guests[at];
        const phase = visitor / 6;
        animal.scale.set(-side, 1 + tweens.wave(1500, phase) * 0.025);
        bird.texture = wings[tweens.wave(360, phase) > 0 ? 1 : 0];
        bird.x = roost.x - side * 600 * (1 - arrived) + tweens.wave(5200, phase) * 90;
        bird.y = roost.y - 120 * (1 - arrived) + tweens.wave(1700, phase) * 14;
        bird.scale.x = arrived < 1 ? side : Math.sign(tweens.wave(5200, phase + 0.25)) || side;
      }
    },
  };
}
