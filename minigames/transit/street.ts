import { Container, type Sprite } from "pixi.js";
import { nextBetween, pick } from "../../components/random";
import type { Shot } from "../../systems/render/bake/baker";
import type { Box, Pen, Studio } from "../contract";
import { fade, paintDulled } from "../kit/dull";
import { createBand, createCliff } from "../kit/land";
import { place } from "../kit/shapes";
import { createSky, VEILS } from "../kit/sky";
import { ROAD } from "./rules/state";

/** Props repeat after this distance, which is wider than any screen. */
const LAP = 2880;

const HORIZON_Y = 110;
const SMOGGY_SKY = ["#9A94A2", "#BDB0A8", "#DDD0BE"];
const ROAD_END_Y = ROAD.y + ROAD.laneHeight * 3;

const side = (model: string, scale: number, yaw = 30): Shot => ({ model, scale, yaw, pitch: 10 });

/** Each row of props: its share of the vehicle's speed, its ground, the gap along it and what stands in it. */
const ROWS = [
  {
    speed: 0.2,
    y: 104,
    gap: 72,
    shots: ["tower", "tower-2", "tower-3", "tower-4", "tower-5"].map((id) => side(id, 1.35)),
  },
  {
    speed: 0.5,
    y: 122,
    gap: 96,
    shots: [
      side("row-house", 2),
      side("house-2", 1.5),
      side("maple", 1.5),
      side("leafy-tree", 1.6),
      side("blossom-tree", 1.4),
    ],
  },
  {
    speed: 1,
    y: ROAD_END_Y + 62,
    gap: 80,
    shots: [side("bush", 2), side("flower", 2.2, 0), side("flower-2", 2.2, 0), side("flower-3", 2.2, 0)],
  },
];

function stripes(pen: Pen, width: number, colour: string, y: number, height: number, dash = width, gap = 0): void {
  pen.fillStyle = colour;
  for (let x = 0; x <= width; x += dash + gap) pen.fillRect(x, y, dash, height);
}

const LANE_LOOKS = [
  {
    colour: "#7A80A8",
    decorate(pen: Pen, width: number) {
      stripes(pen, width, "#FFE9B5", 0, 7);
      stripes(pen, width, "#FFFFFF50", 58, 5, 60, 60);
    },
  },
  {
    colour: "#D9705F",
    decorate(pen: Pen, width: number) {
      stripes(pen, width, "#FFFFFF", 0, 6);
      pen.strokeStyle = "#FFF8E7B0";
      pen.lineWidth = 5;
      for (let x = 100; x < width; x += 320) pen.stroke(new Path2D(`M${x} 58l44-17l44 17l-44 17z`));
    },
  },
  {
    colour: "#E6D2A8",
    decorate(pen: Pen, width: number) {
      stripes(pen, width, "#FFFFFF", 0, 6);
      stripes(pen, width, "#B07A50", 40, 54, 16, 24);
      for (const y of [50, 80]) {
        stripes(pen, width, "#5D6390", y, 8);
        stripes(pen, width, "#E4E8FA", y, 3);
      }
      stripes(pen, width, "#FFE9B5", ROAD.laneHeight - 5, 8);
    },
  },
];

/** The city and its three lanes. `distance` is how far the trip has gone, and `smog` runs from 0 to 1. */
export async function createStreet(studio: Studio): Promise<{
  root: Container;
  resize(visible: Box): void;
  frame(elapsedMs: number, distance: number, smog: number): void;
}> {
  const { random } = studio;
  const twin = (): Studio => ({ ...studio, random: { ...random } });
  const [clear, smoggy, ...looks] = await Promise.all([
    createSky(twin(), HORIZON_Y + 90),
    createSky(twin(), HORIZON_Y + 90, SMOGGY_SKY),
    ...ROWS.map(({ shots }) => Promise.all(shots.map((shot) => studio.bake(shot)))),
  ]);
  const rows = ROWS.map(({ speed, y, gap }, turn) => {
    const root = new Container();
    const pairs = looks[turn].map((texture) => [texture, paintDulled(studio, texture, VEILS.traffic)]);
    const props = Array.from({ length: LAP / gap }, (_, along) => {
      const foot = y + nextBetween(random, 0, speed < 0.5 ? 50 : 8);
      const sprites: Sprite[] = pick(random, pairs).map((texture) => place(root, texture, 0, foot));
      return { start: (along + nextBetween(random, 0, 0.6)) * gap, bright: sprites[0], dulled: sprites[1] };
    });
    return { root, speed, props };
  });
  const lawn = createBand(studio, {
    top: 92,
    height: 72,
    colour: "#8FDB6A",
    roll: 10,
    decorate: (pen, width) => stripes(pen, width, "#9BA0C2", 42, 22),
  });
  const ground = [
    createBand(studio, { top: ROAD_END_Y, height: 84, colour: "#6FD25E" }),
    createCliff(studio, ROAD_END_Y + 80),
    ...LANE_LOOKS.map((look, lane) =>
      createBand(studio, { ...look, top: ROAD.y + lane * ROAD.laneHeight, height: ROAD.laneHeight + 2, grain: 0.05 }),
    ),
  ];
  const [far, near, verge] = rows.map(({ root }) => root);
  let shown: Box = { x: 0, y: 0, width: 0, height: 0 };

  return {
    root: new Container({
      children: [clear.root, smoggy.root, far, lawn.root, near, ...ground.map(({ root }) => root), verge],
    }),
    resize(visible) {
      shown = visible;
      for (const layer of [clear, smoggy, lawn, ...ground]) layer.resize(visible);
    },
    frame(elapsedMs, distance, smog) {
      const parallax = studio.isStill() ? 0 : distance;
      clear.frame(elapsedMs, parallax * 0.05);
      smoggy.frame(elapsedMs, parallax * 0.05);
      fade(smoggy.root, smog);
      lawn.scroll(parallax * 0.5);
      for (let at = 0; at < ground.length; at++) ground[at].scroll(distance);
      for (let at = 0; at < rows.length; at++) {
        const { speed, props } = rows[at];
        for (let nth = 0; nth < props.length; nth++) {
          const { start, bright, dulled } = props[nth];
          const along = (((start - (speed < 1 ? parallax * speed : distance)) % LAP) + LAP) % LAP;
          bright.x = dulled.x = shown.x - 80 + along;
          bright.visible = along < shown.width + 160;
          fade(dulled, bright.visible && speed < 1 ? smog : 0);
        }
      }
    },
  };
}
