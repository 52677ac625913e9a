import type { Container } from "pixi.js";
import type { Point, Studio } from "../../../../minigames/contract";
import { place } from "../../../../minigames/kit/shapes";
import { fade, onGround, type Draw } from "./ground";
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

async function createPlume(studio: Studio, root: Container, vent: Vent): Promise<Draw> {
  const texture = await studio.bake({ model: "puff", scale: vent.size, colours: { smoke: vent.colour } });
  const puffs = Array.from({ length: PUFFS }, () => place(root, texture));
  let lives = 0;

  return (look, elapsedMs) => {
    const { wind, rain, lid, [vent.lever]: strength } = look;
    lives += (elapsedMs / PUFF_LIFE_MS) * (1 + wind);
    const room = vent.y - lidHeight(lid) - 22;
    for (let index = 0; index < PUFFS; index++) {
      const puff = puffs[index];
      const age = (lives + index / PUFFS) % 1;
      const climb = age * vent.rise * (0.55 + 0.45 * strength) * (1 - 0.65 * wind) * (1 - 0.3 * rain) * (1 + lid);
      // What cannot rise through the lid spreads out under it, mostly over the town.
      const spread = Math.max(0, climb - room) * (index % 4 === 0 ? -0.4 : 1.5) * -Math.sign(vent.x);
      const wobble = Math.sin(index * 2.4) * 16 * age;
      puff.position.set(
        vent.x + wind * 400 * age ** 1.3 + spread + wobble,
        vent.y - Math.min(climb, room) + wobble / 2,
      );
      puff.scale.set((0.3 + 0.8 * age) * (0.55 + 0.5 * strength));
      fade(puff, Math.min(1, strength * 4, age * 14, (1 - age) * (3.5 - 2 * Math.max(wind, rain))));
    }
  };
}

/** The wildfire's flames, and smoke that leans with the wind and flattens under the lid. */
export async function createSmoke(studio: Studio, root: Container): Promise<Draw> {
  const fires = await Promise.all(["plain", "flicker"].map((pose) => studio.bake({ model: "fire", pose, scale: 1.5 })));
  const plumes = await Promise.all(VENTS.map((vent) => createPlume(studio, root, vent)));
  const flames = FLAMES.map(([x, y]) => place(root, fires[0], FOREST.x + x, FOREST.y + y));
  let beats = 0;

  return (look, elapsedMs) => {
    beats += elapsedMs / 420;
    for (const plume of plumes) plume(look, elapsedMs);
    for (let index = 0; index < flames.length; index++) {
      const flame = flames[index];
      const lit = Math.max(0, Math.min(1, look.wildfire * (flames.length + 1) - index));
      const size = (FLAMES[index][2] / 1.5) * lit * (0.65 + 0.35 * look.wildfire);
      flame.texture = fires[Math.floor(beats + index * 0.4) % 2];
      flame.scale.set(size, size * (1 + Math.sin(beats * 2 + index) * 0.07));
      flame.visible = lit > 0.01;
    }
  };
}
