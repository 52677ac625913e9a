import { add, defineComponent, type EntityId, get, type Point, system } from "../../../../systems/render";
import { fade, move, scale, setTexture, setVisible, spawnSprite } from "../../../../systems/render/entities";
import { Emitter, type Particle, spawnStream } from "../../../../systems/render/motion";
import { bake, type Texture } from "../../../../systems/render/textures";
import { onGround } from "./ground";
import type { Town } from "./look";
import { lidHeight } from "./weather";

const FOREST = onGround(-392, -72);
const PUFFS = 16;
const PUFF_LIFE_MS = 5200;

/** Where smoke starts, how high it would rise in still air, and how large its puffs grow. */
interface Vent extends Point {
  lever: "industry" | "wildfire";
  rise: number;
  size: number;
  colour: string;
}

const VENTS: Vent[] = [
  { lever: "industry", x: 336, y: -166, rise: 170, size: 1.25, colour: "#46405A" },
  { lever: "industry", x: 388, y: -170, rise: 150, size: 1.15, colour: "#59536B" },
  { lever: "wildfire", x: FOREST.x + 26, y: FOREST.y - 36, rise: 230, size: 1.9, colour: "#6E5650" },
  { lever: "wildfire", x: FOREST.x - 18, y: FOREST.y - 30, rise: 280, size: 2.3, colour: "#4D404C" },
];

/** Flames from the forest's middle outwards: an offset and a size. */
const FLAMES = [
  [0, -2, 1.5],
  [-36, 4, 1.15],
  [38, 6, 1.2],
  [-64, 12, 0.85],
  [66, 14, 0.9],
  [-16, 20, 0.95],
  [20, 24, 0.8],
];

const Vent = defineComponent<Vent>();
const Flame = defineComponent<{ index: number; poses: Texture[] }>();

/** Smoke leans with the wind, and flattens under the lid. */
function rise(town: Town, puff: EntityId, { emitter, index, age }: Particle): void {
  const vent = get(town, emitter, Vent);
  const { wind, rain, lid, [vent.lever]: strength } = town.look;
  const room = vent.y - lidHeight(lid) - 22;
  const climb = age * vent.rise * (0.55 + 0.45 * strength) * (1 - 0.65 * wind) * (1 - 0.3 * rain) * (1 + lid);
  // What cannot rise through the lid spreads out under it, mostly over the town.
  const spread = Math.max(0, climb - room) * (index % 4 === 0 ? -0.4 : 1.5) * -Math.sign(vent.x);
  const wobble = Math.sin(index * 2.4) * 16 * age;
  move(town, puff, vent.x + wind * 400 * age ** 1.3 + spread + wobble, vent.y - Math.min(climb, room) + wobble / 2);
  scale(town, puff, (0.3 + 0.8 * age) * (0.55 + 0.5 * strength));
  fade(town, puff, Math.min(strength * 4, age * 14, (1 - age) * (3.5 - 2 * Math.max(wind, rain))));
}

/** Puts smoke over the factory and the forest, and flames in the forest. */
export function spawnSmoke(town: Town): void {
  for (const vent of VENTS) {
    const texture = bake(town, { model: "puff", scale: vent.size, colours: { smoke: vent.colour } });
    add(town, spawnStream(town, town.root, { count: PUFFS, lifeMs: PUFF_LIFE_MS, texture, fly: rise }), Vent, vent);
  }
  const poses = ["plain", "flicker"].map((pose) => bake(town, { model: "fire", pose, scale: 1.5 }));
  FLAMES.forEach(([x, y], index) => {
    add(town, spawnSprite(town, town.root, null, { x: FOREST.x + x, y: FOREST.y + y }), Flame, { index, poses });
  });
}

/** Wind hurries the smoke. */
export const ventSystem = system(Vent, (town: Town, vent) => {
  get(town, vent, Emitter).lifeMs = PUFF_LIFE_MS / (1 + town.look.wind);
});

/** Lights more flames, and larger ones, as the wildfire grows. */
export const flameSystem = system(Flame, (town: Town, flame, { index, poses }) => {
  const { wildfire } = town.look;
  const beats = town.nowMs / 420;
  const lit = Math.max(0, Math.min(1, wildfire * (FLAMES.length + 1) - index));
  const size = (FLAMES[index][2] / 1.5) * lit * (0.65 + 0.35 * wildfire);
  setTexture(town, flame, poses[Math.floor(beats + index * 0.4) % 2]);
  scale(town, flame, size, size * (1 + Math.sin(beats * 2 + index) * 0.07));
  setVisible(town, flame, lit > 0.01);
});
