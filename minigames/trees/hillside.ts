import { Container } from "pixi.js";
import { createRandom, nextBetween, pick, shuffled, type Random } from "../../components/random";
import type { Box, Pen, Studio } from "../contract";
import { fade, paintDulled } from "../kit/dull";
import { createBand, createCliff, lit } from "../kit/land";
import { paintRainbow } from "../kit/rainbow";
import { facet, place, type Corner } from "../kit/shapes";
import { createSky } from "../kit/sky";
import { skylineY } from "./rules";

const HILL = { x: -1000, y: 100, width: 2000, height: 470 };
const COLUMNS = 26;
const ROWS = 8;
const HORIZON_Y = 300;
const HAZY_SKY = ["#A39AA6", "#CDB9AC", "#E8D8C2"];

/** The colours of the far land, the hill and the cliff's lip. */
const LUSH = ["#A5E08A", "#7FD556", "#6FD25E"];
const PARCHED = ["#C4B6A4", "#C7A47C", "#BE9B74"];

/** The land behind the trees. */
export interface Hillside {
  root: Container;
  resize(visible: Box): void;
  /** `health` goes from 0, bare and hazy, to 1. `rainbow` is how much of one shows. */
  frame(elapsedMs: number, health: number, rainbow: number): void;
}

function paintHill(pen: Pen, random: Random, colour: string): void {
  const rows = Array.from({ length: ROWS + 1 }, (_, row) =>
    Array.from({ length: COLUMNS + 2 }, (__, column): Corner => {
      const x = ((column - (row % 2) / 2 + nextBetween(random, -0.2, 0)) * HILL.width) / COLUMNS;
      const top = skylineY(x + HILL.x) - HILL.y;
      const share = (row + (row % ROWS ? nextBetween(random, -0.25, 0.25) : 0)) / ROWS;
      return [x, top + (HILL.height - top) * share];
    }),
  );
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      const [left, right] = rows[row].slice(column);
      const slope = (left[1] - right[1]) / (right[0] - left[0]);
      const tone = (): string => lit(colour, 0.6 - row * 0.012 + slope * 0.45 + nextBetween(random, -0.06, 0.06));
      facet(pen, [left, right, rows[row + 1][column + 1]], tone());
      facet(pen, [left, rows[row + 1][column + 1], rows[row + 1][column]], tone());
    }
  }
}

/** A town on one side and mountains on the other: the same places in either state of the air. */
async function createDistance(studio: Studio): Promise<{ bright: Container; dulled: Container }> {
  const side = pick(studio.random, [-1, 1]);
  const towers = shuffled(studio.random, ["tower", "tower-2", "tower-3", "tower-4", "tower-5"]);
  const peak = { pitch: 10, colours: { rock: "#B3C4F2" } };
  const props = [
    ...[-760, -330, 830, -560].map((x, turn) => ({
      shot: { ...peak, model: ["mountain", "mountain-2", "mountain-3"][turn % 3], scale: [1, 1.15, 0.9, 1.35][turn] },
      x,
    })),
    ...towers.map((model, turn) => ({ shot: { model, yaw: 35, pitch: 10, scale: 1.6 }, x: 410 + turn * 58 })),
  ];
  const [bright, dulled] = [new Container(), new Container()];
  const textures = await Promise.all(props.map(({ shot }) => studio.bake(shot)));
  props.forEach(({ x }, turn) => {
    place(bright, textures[turn], x * side, HORIZON_Y + 16);
    place(dulled, paintDulled(studio, textures[turn], HAZY_SKY[1]), x * side, HORIZON_Y + 16);
  });
  return { bright, dulled };
}

/** A parched hill under haze, which gives way to a lush one under a blue sky. */
export async function createHillside(studio: Studio): Promise<Hillside> {
  // Both states are drawn from the same numbers, so that only their colours differ.
  const twin = (): Studio => ({ ...studio, random: createRandom("hillside") });
  const [clear, hazy, distance] = await Promise.all([
    createSky(twin(), HORIZON_Y),
    createSky(twin(), HORIZON_Y, HAZY_SKY),
    createDistance(studio),
  ]);
  const arch = new Container({ y: HORIZON_Y + 40, scale: { x: 2, y: 1.3 } });
  place(arch, paintRainbow(studio, 260));
  const [lush, parched] = [LUSH, PARCHED].map(([far, hill, lip]) => {
    const bands = [
      createBand(twin(), { top: HORIZON_Y - 20, height: 300, colour: far, roll: 24 }),
      // On a very wide screen the hill ends in view, and this carries its foot on.
      createBand(twin(), { top: skylineY(HILL.x), height: 240, colour: hill, roll: 6, grain: 0.06 }),
      createCliff(twin(), HILL.y + HILL.height - 4, lip),
    ];
    const root = new Container({ children: bands.map((band) => band.root) });
    const texture = studio.paint(HILL.width, HILL.height, (pen) => paintHill(pen, twin().random, hill));
    place(root, texture, HILL.x, HILL.y);
    return { root, bands };
  });
  const dirty = [hazy.root, distance.dulled, parched.root];

  return {
    root: new Container({
      children: [clear.root, hazy.root, arch, distance.bright, distance.dulled, lush.root, parched.root],
    }),
    resize(visible) {
      for (const layer of [clear, hazy, ...lush.bands, ...parched.bands]) layer.resize(visible);
    },
    frame(elapsedMs, health, rainbow) {
      clear.frame(elapsedMs);
      hazy.frame(elapsedMs);
      for (let at = 0; at < dirty.length; at++) fade(dirty[at], 1 - health);
      fade(arch, rainbow * 0.7);
    },
  };
}
