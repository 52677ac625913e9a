import { nextFloat } from "../../../../components/random";
import { add, defineComponent, type EntityId, get, system } from "../../../../systems/render";
import { fade, move, setVisible, spawnSprite, transformOf } from "../../../../systems/render/entities";
import { Emitter, type Flight, Particle, spawnStream } from "../../../../systems/render/motion";
import { paint, type Pen, type Texture } from "../../../../systems/render/textures";
import type { Town } from "./look";

const DROPS = 90;
const GUSTS = 10;
const RAIN_CLOUDS = [-60, 250, -350, 90, 430, -200];

const Weather = defineComponent<{ gusts: EntityId; clouds: EntityId[] }>();

/** The y of the lid's underside. It comes down from far above as the inversion grows. */
export function lidHeight(lid: number): number {
  return -225 - 330 * (1 - lid) ** 3;
}

/** A see-through layer of warm air, shaped like a pot's lid. */
function paintLid(pen: Pen): void {
  const warmth = pen.createLinearGradient(0, 20, 0, 130);
  warmth.addColorStop(0, "#FFD25ECC");
  warmth.addColorStop(1, "#FF7A3DA6");
  const dome = new Path2D("M10 104C120 10 1000 10 1110 104C900 134 220 134 10 104z");
  pen.fillStyle = warmth;
  pen.strokeStyle = "#FFF3D0";
  pen.lineWidth = 5;
  pen.fill(dome);
  pen.stroke(dome);
  pen.fillStyle = "#FF9A45";
  const knob = new Path2D("M544 34v-10h-18q-4-20 34-20t34 20h-18v10z");
  pen.fill(knob);
  pen.stroke(knob);
  for (let x = 240; x < 900; x += 106) pen.stroke(new Path2D(`M${x} 108q-9-10 0-20t0-20`));
}

function paintStroke(town: Town, width: number, height: number, path: string, colour: string): Texture {
  return paint(town, width, height, (pen) => {
    pen.strokeStyle = colour;
    pen.lineWidth = 3.5;
    pen.stroke(new Path2D(path));
  });
}

function blow(town: Town, gust: EntityId, { index, age, x }: Particle): void {
  move(town, gust, -620 + x * 500 + age * 620, -310 + ((index * 7) % GUSTS) * 40);
  fade(town, gust, Math.min(1, town.look.wind * GUSTS - index) * Math.sin(age * Math.PI) * 0.9);
}

function fall(town: Town, drop: EntityId, { index, age, x }: Particle): void {
  const { wind, rain } = town.look;
  const fallen = age * (300 + (index % 5) * 40);
  move(town, drop, -450 + x * 960 + (fallen - 100) * wind * 0.4, -290 + fallen);
  transformOf(town, drop).rotation = -wind * 0.38;
  setVisible(town, drop, index < rain * DROPS - 0.5);
}

/** A stream whose particles each set out at a chance time, and from a chance `x` between 0 and 1. */
function scatter(town: Town, count: number, texture: Texture, fly: Flight<Town>): EntityId {
  const stream = spawnStream(town, town.root, { count, lifeMs: 900, texture, fly });
  for (const entity of get(town, stream, Emitter).particles) {
    Object.assign(get(town, entity, Particle), { x: nextFloat(town.random), start: nextFloat(town.random) });
  }
  return stream;
}

/** Puts the lid, gusts, and clouds with their rain in front of the town. */
export function spawnWeather(town: Town): void {
  const lid = spawnSprite(town, town.root, paint(town, 1120, 134, paintLid, { x: 0.5, y: 0.86 }));
  const gusts = scatter(
    town,
    GUSTS,
    paintStroke(town, 124, 44, "M4 28H96a12 12 0 1 0-11-16M30 39H84", "#FFFFFF"),
    blow,
  );
  scatter(town, DROPS, paintStroke(town, 6, 24, "M3 3V21", "#DDF6FF"), fall);
  const cloud = { model: "cloud", scale: 1.6, colours: { cloud: "#AAB6DC" } };
  const clouds = RAIN_CLOUDS.map((x, index) => spawnSprite(town, town.root, cloud, { x, y: -296 + (index % 3) * 12 }));
  add(town, lid, Weather, { gusts, clouds });
}

/** Lowers the lid, paces the gusts and gathers the clouds. */
export const weatherSystem = system(Weather, (town: Town, entity, { gusts, clouds }) => {
  const { wind, rain, lid } = town.look;
  move(town, entity, 0, lidHeight(lid));
  fade(town, entity, lid * 2.5);
  get(town, gusts, Emitter).lifeMs = 3200 / (0.3 + wind);
  for (let index = 0; index < clouds.length; index++) fade(town, clouds[index], rain * (clouds.length + 5) - index);
});
