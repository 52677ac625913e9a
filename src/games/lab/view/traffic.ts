import { add, defineComponent, type EntityId, system } from "../../../../systems/render";
import { fade, move, scale, setTexture, spawnSprite, transformOf } from "../../../../systems/render/entities";
import { bake, type Texture } from "../../../../systems/render/textures";
import { onGround, PITCH } from "./ground";
import type { Town } from "./look";

/** The middle of the ring road, as `lab-land` draws it. */
const ROAD = { centre: onGround(0, 95), radius: onGround(291, 195) };
const HEADINGS = 20;
const COLOURS = ["coral", "sun", "#4FA8F5"];
const LAPS_PER_MS = { empty: 1 / 17_000, jammed: 1 / 44_000 };

/** Each car's place in the queue, in the order in which they join, so that a few cars are spread all round. */
const PLACES = [0, 10, 5, 15, 2, 12, 7, 17, 4, 14, 9, 19, 1, 11, 6, 16, 3, 13, 8, 18];

const Car = defineComponent<{ index: number; laps: number; headings: Texture[]; exhaust: EntityId }>();

/** Puts cars on the ring road. They sort themselves within `street`. */
export function spawnTraffic(town: Town, street: EntityId): void {
  const puff = bake(town, { model: "puff", scale: 0.4, colours: { smoke: "#A89C98" } });
  const paints = COLOURS.map((body) =>
    Array.from({ length: HEADINGS }, (_, heading) =>
      bake(town, { model: "car", yaw: (heading * 360) / HEADINGS, pitch: PITCH, colours: { body }, shadow: true }),
    ),
  );
  for (const index of PLACES.keys()) {
    const [car, exhaust] = [spawnSprite(town, street, null), spawnSprite(town, street, puff)];
    add(town, car, Car, { index, laps: 0.02, headings: paints[index % paints.length], exhaust });
  }
}

/** Drives the cars: more of them, and slower, as the traffic grows. */
export const carSystem = system(Car, (town: Town, entity, car) => {
  const { traffic } = town.look;
  const { index, headings, exhaust } = car;
  car.laps += town.idleMs * (LAPS_PER_MS.empty + (LAPS_PER_MS.jammed - LAPS_PER_MS.empty) * traffic);
  const turn = (car.laps + PLACES[index] / PLACES.length) % 1;
  const across = Math.sin(turn * 2 * Math.PI);
  const along = Math.cos(turn * 2 * Math.PI);
  const x = ROAD.centre.x + across * ROAD.radius.x;
  const y = ROAD.centre.y + along * ROAD.radius.y;
  const presence = Math.min(1, traffic * PLACES.length - index);
  const age = (car.laps * 26 + index * 0.37) % 1;
  setTexture(town, entity, headings[Math.round(turn * HEADINGS) % HEADINGS]);
  move(town, entity, x, y);
  fade(town, entity, presence);
  move(town, exhaust, x - along * (26 + age * 16), y + across * 16 - 6 - age * 16);
  scale(town, exhaust, 0.5 + age * 0.7);
  fade(town, exhaust, presence * (1 - age));
  transformOf(town, entity).z = transformOf(town, exhaust).z = y;
});
