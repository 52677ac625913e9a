import type { Container } from "pixi.js";
import type { Studio } from "../../../../minigames/contract";
import { place } from "../../../../minigames/kit/shapes";
import { fade, onGround, PITCH, type Draw } from "./ground";

/** The middle of the ring road, as `lab-land` draws it. */
const ROAD = { centre: onGround(0, 95), radius: onGround(291, 195) };
const HEADINGS = 20;
const COLOURS = ["coral", "sun", "#4FA8F5"];
const LAPS_PER_MS = { empty: 1 / 17_000, jammed: 1 / 44_000 };

/** Each car's place in the queue, in the order in which they join, so that a few cars are spread all round. */
const PLACES = [0, 10, 5, 15, 2, 12, 7, 17, 4, 14, 9, 19, 1, 11, 6, 16, 3, 13, 8, 18];

/** Cars on the ring road: more of them, and slower, as the traffic grows. They sort themselves within `street`. */
export async function createTraffic(studio: Studio, street: Container): Promise<Draw> {
  const turning = (body: string) =>
    Array.from({ length: HEADINGS }, (_, heading) =>
      studio.bake({ model: "car", yaw: (heading * 360) / HEADINGS, pitch: PITCH, colours: { body }, shadow: true }),
    );
  const [puff, ...pictures] = await Promise.all([
    studio.bake({ model: "puff", scale: 0.4, colours: { smoke: "#A89C98" } }),
    ...COLOURS.map((body) => Promise.all(turning(body))),
  ]);
  const cars = PLACES.map(() => ({ car: place(street, pictures[0][0]), exhaust: place(street, puff) }));
  let laps = 0.02;

  return ({ traffic }, elapsedMs) => {
    laps += elapsedMs * (LAPS_PER_MS.empty + (LAPS_PER_MS.jammed - LAPS_PER_MS.empty) * traffic);
    for (let index = 0; index < cars.length; index++) {
      const { car, exhaust } = cars[index];
      const turn = (laps + PLACES[index] / cars.length) % 1;
      const across = Math.sin(turn * 2 * Math.PI);
      const along = Math.cos(turn * 2 * Math.PI);
      const presence = Math.min(1, traffic * cars.length - index);
      const age = (laps * 26 + index * 0.37) % 1;
      car.texture = pictures[index % COLOURS.length][Math.round(turn * HEADINGS) % HEADINGS];
      car.position.set(ROAD.centre.x + across * ROAD.radius.x, ROAD.centre.y + along * ROAD.radius.y);
      car.zIndex = exhaust.zIndex = car.y;
      exhaust.position.set(car.x - along * (26 + age * 16), car.y + across * 16 - 6 - age * 16);
      exhaust.scale.set(0.5 + age * 0.7);
      fade(car, presence);
      fade(exhaust, presence * (1 - age));
    }
  };
}
