import { Container } from "pixi.js";
import type { Pen, Studio } from "../contract";
import { approach, type Tweens } from "../kit/motion";
import { sideOn } from "../kit/props";
import { place } from "../kit/shapes";
import { WASTE_LIMIT } from "./rules";
import { roomsOf, wasteOf, type LightsWorld } from "./rules/house";
import { HOUSE } from "./shell";

const STATION = { x: 850, y: 290 };
const CHIMNEYS = { across: [-30, 12], height: 108 };

/** The power line, from the wall of the house to the plant. */
const WIRE = "M0 2Q50 90 110 96";
const PERCHES_X = [430, 150, 340, 600, 245];
const SPRITE_MODELS = ["smog-sprite", "smog-sprite-2", "smog-sprite-3"];

function paintWire(pen: Pen): void {
  pen.strokeStyle = "#1F2450";
  pen.lineWidth = 2.5;
  pen.stroke(new Path2D(WIRE));
}

/** The cost of the lights: a power plant that smokes more for each one, and Smog Sprites that settle on the roof. */
export async function createSmoke(
  world: LightsWorld,
  studio: Studio,
  tweens: Tweens,
): Promise<{ station: Container; sprites: Container; frame(elapsedMs: number): void }> {
  const { Room } = world.components;
  const [hall, chimney, plume, ...looks] = await Promise.all([
    studio.bake(sideOn("shed", 1.1)),
    studio.bake(sideOn("chimney", 1.1)),
    studio.bake({ model: "plume", scale: 1.5 }),
    ...SPRITE_MODELS.map((model) => studio.bake({ model, pose: "giggle", scale: 0.95, outline: 1.5 })),
  ]);
  const station = new Container({ x: STATION.x, y: STATION.y });
  const plumes = CHIMNEYS.across.map((x) => place(station, plume, x, -CHIMNEYS.height - 8));
  for (const x of CHIMNEYS.across) place(station, chimney, x, -8);
  place(station, studio.paint(112, 100, paintWire), HOUSE.width - STATION.x, -124);
  place(station, hall);
  const sprites = new Container();
  const perched = PERCHES_X.map((x, index) => place(sprites, looks[index % looks.length], x));
  for (const sprite of perched) sprite.scale.set(0);
  const rooms = roomsOf(world);
  let load = 0;

  function frame(elapsedMs: number): void {
    const easeMs = studio.isStill() ? 0.01 : 1;
    let lit = 0;
    for (let at = 0; at < rooms.length; at++) lit += Number(Room.lit[rooms[at]]);
    load = approach(load, Math.sqrt(lit / rooms.length), elapsedMs, 260 * easeMs);
    for (let at = 0; at < plumes.length; at++) {
      const each = plumes[at];
      each.scale.set(load * (1 + tweens.wave(1100, each.x / 70) * 0.05));
    }
    const settled = Math.floor((wasteOf(world) * perched.length) / WASTE_LIMIT);
    for (let index = 0; index < perched.length; index++) {
      const sprite = perched[index];
      sprite.visible = index < settled;
      if (sprite.visible) sprite.scale.set(approach(sprite.scale.x, 1, elapsedMs, 70 * easeMs));
      sprite.y = HOUSE.ridge + 46 - Math.abs(tweens.wave(1300, index / 7)) * 9;
    }
  }

  return { station, sprites, frame };
}
