import { Container, type Sprite, type Texture } from "pixi.js";
import { nextBetween, pick, shuffled } from "../../components/random";
import type { Shot } from "../../systems/render/bake/baker";
import type { Box, Pen, Studio } from "../contract";
import { createBand, createCliff, type Layer } from "../kit/land";
import { place } from "../kit/shapes";
import { GOAL_M, RIDER, UNITS_PER_M } from "./rules";

const ROUTE = (GOAL_M + 10) * UNITS_PER_M;
const WEST = -700;
const EAST = 2000;

type Prop = readonly [shot: Shot, x: number, y: number];

const side = (model: string, scale: number, yaw = 24): Shot => ({ model, scale, yaw, pitch: 10, shadow: true });

const FLOWERS = ["flower", "flower-2", "flower-3"].map((model) => side(model, 2.2, 0));
const BUSH = side("bush", 2.4);
const TREES = [
  side("maple", 2.3),
  side("blossom-tree", 1.7),
  side("aspen", 2),
  side("pine-2", 2.1),
  side("leafy-tree", 1.9),
];
const SIGHTS = [
  side("moose", 1.7, 200),
  side("tent", 2.2, 50),
  side("house", 2.2, 30),
  side("tractor", 2.2, -10),
  side("house-3", 2.2, 30),
  side("hay-bale", 3, 50),
];
const SKYLINES = [
  [side("calgary-tower", 1.25), side("saddledome", 1.1, 8)],
  [side("grain-elevator", 1.7, 35), side("house-2", 1.3, 35)],
];

/** Places at uneven gaps along all that a layer of some speed will show. */
function along(studio: Studio, speed: number, gap: number, from = WEST): number[] {
  const places = [];
  for (let x = from; x < EAST + ROUTE * speed; x += gap * nextBetween(studio.random, 0.75, 1.25)) places.push(x);
  return places;
}

function mountains(studio: Studio): Prop[] {
  const peaks = shuffled(studio.random, ["mountain", "mountain-2", "mountain-3"]);
  return along(studio, 0.1, 270).map((x, index) => {
    const shot = {
      model: peaks[index % 3],
      scale: [1.4, 0.95, 1.15][index % 3],
      pitch: 10,
      colours: { rock: "#B3C4F2" },
    };
    return [shot, x, 400 + (index % 2) * 14];
  });
}

function foothills(studio: Studio): Prop[] {
  const { random } = studio;
  const [landmark, neighbour] = pick(random, SKYLINES);
  const city = nextBetween(random, 1150, 1500);
  const pines = ["pine", "pine-2", "pine-3"].map((model) => side(model, 0.75));
  const towers = shuffled(random, ["tower", "tower-2", "tower-3", "tower-4", "tower-5"]);
  const clumps = along(studio, 0.3, 150).filter((x) => Math.abs(x - city - 40) > 260);
  return [
    ...clumps.flatMap((x) =>
      pines.map((pine): Prop => [pine, x + nextBetween(random, -36, 36), nextBetween(random, 392, 414)]),
    ),
    ...towers.map((model, index): Prop => [
      side(model, 1.1, 35),
      city + [-120, -76, -40, 52, 96][index],
      396 + index * 2,
    ]),
    [landmark, city + 6, 402],
    [neighbour, city + 190, 406],
  ];
}

function park(studio: Studio): Prop[] {
  const { random } = studio;
  const sights = shuffled(random, SIGHTS);
  return along(studio, 0.6, 470, 420).flatMap((x, index): Prop[] => [
    [pick(random, TREES), x, 494],
    [pick(random, TREES), x + 66, 486],
    [side("bush", 1.7), x - 44, 502],
    [sights[index % sights.length], x + 215, 497],
  ]);
}

function verge(studio: Studio): Prop[] {
  const { random } = studio;
  return along(studio, 1, 330).flatMap((x): Prop[] => [
    [pick(random, [BUSH, BUSH, side("rock", 2.2)]), x, nextBetween(random, 668, 682)],
    ...[64, 90, 116, 190].map((gap, index): Prop => [pick(random, FLOWERS), x + gap, 664 + (index % 2) * 18]),
  ]);
}

/** Props that slide together, of which only those on the screen are drawn. */
async function createProps(studio: Studio, props: Prop[]): Promise<Layer> {
  const root = new Container();
  const ordered = props.toSorted((a, b) => a[2] - b[2]);
  const textures: Texture[] = await Promise.all(ordered.map(([shot]) => studio.bake(shot)));
  const sprites: Sprite[] = ordered.map(([, x, y], index) => place(root, textures[index], x, y));
  let shown: Box = { x: 0, y: 0, width: 0, height: 0 };
  return {
    root,
    resize: (visible) => void (shown = visible),
    scroll(distance) {
      root.x = -distance;
      const middle = shown.x + shown.width / 2 + distance;
      for (let at = 0; at < sprites.length; at++) {
        const sprite = sprites[at];
        sprite.visible = Math.abs(sprite.x - middle) < shown.width / 2 + sprite.width;
      }
    },
  };
}

function ripples(pen: Pen, width: number): void {
  pen.fillStyle = "#FFFFFFB0";
  for (let x = 30; x < width - 40; x += 120) pen.fillRect(x, x % 240 < 120 ? 14 : 22, 32, 3);
}

function laneMarks(pen: Pen, width: number): void {
  pen.fillStyle = "#FFE9B5";
  for (const y of [0, 102]) pen.fillRect(0, y, width + 2, 10);
  pen.setTransform(pen.getTransform().multiply(new DOMMatrix([1, 0, 0.35, 0.62, width - 150, 58])));
  pen.strokeStyle = "#FFF8E7";
  pen.lineWidth = 6;
  pen.stroke(
    new Path2D(
      "M-18 12a22 22 0 1 0 0 .1M62 12a22 22 0 1 0 0 .1M-40 12L-18-26H26L-4 12H-40M-4 12L-22-36M-30-36H-12M40 12L22-40H34M92-22L116 0L92 22",
    ),
  );
}

/** The land from the mountains to the cliff, back to front, each layer with its share of the rider's speed. */
export async function createLayers(studio: Studio): Promise<{ layer: Layer; speed: number }[]> {
  const [peaks, town, trees, flowers] = await Promise.all(
    [mountains, foothills, park, verge].map((lay) => createProps(studio, lay(studio))),
  );
  return [
    { speed: 0.1, layer: peaks },
    { speed: 0.3, layer: createBand(studio, { top: 354, height: 84, colour: "#A5E08A", roll: 34 }) },
    { speed: 0.3, layer: town },
    { speed: 0.45, layer: createBand(studio, { top: 418, height: 54, colour: "#2CC8E8", roll: 8, decorate: ripples }) },
    { speed: 0.6, layer: createBand(studio, { top: 448, height: 68, colour: "#86D957", roll: 14 }) },
    { speed: 0.6, layer: trees },
    { speed: 1, layer: createBand(studio, { top: RIDER.y + 36, height: 72, colour: "#6FD25E" }) },
    {
      speed: 1,
      layer: createBand(studio, {
        top: RIDER.y - 74,
        height: 112,
        colour: "#F58F72",
        grain: 0.07,
        decorate: laneMarks,
      }),
    },
    { speed: 1, layer: createCliff(studio, 688) },
    { speed: 1, layer: flowers },
  ];
}
