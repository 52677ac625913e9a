import { add, defineComponent, type EntityId, once, system } from "../../render";
import { destroy, fade, move, setVisible, spawnGroup } from "../../render/entities";
import { type Flight, follow, spawnStream, wave } from "../../render/motion";
import { bake, paintSheet } from "../../render/textures";
import type { Air, BoardScene } from "../board";
import { hash, mix, wrap } from "../layout/geometry";
import { oval, stroke } from "../terrain/pen";
import { spawnLid } from "./lid";

const DROPS = 72;
const GUSTS = 7;
const CLOUDS = 7;
const CURL = "M4 40C40 28 70 48 112 40C144 33 141 2 120 5C106 8 108 24 120 24M26 58C54 52 72 66 100 60";

/** Something that a kind of weather puts in the sky. It is spawned only while its `strength` is above 0. */
interface WeatherPart {
  strength(air: Air): number;
  spawn(board: BoardScene, parent: EntityId): EntityId;
}

const WeatherPart = defineComponent<WeatherPart & { spawned?: EntityId }>();

const paintTextures = (board: BoardScene) => ({
  streak: paintSheet(board, { width: 14, height: 34 }, (pen) => stroke(pen, new Path2D("M3 3l8 28"), "#E6F7FFE0", 3)),
  flake: paintSheet(board, { width: 10, height: 10 }, (pen) => oval(pen, 5, 5, 4, 4, "#FFFFFF")),
  gust: paintSheet(board, { width: 144, height: 70 }, (pen) => stroke(pen, new Path2D(CURL), "#FFFFFFE0", 4.5)),
});

const cloudCover = ({ rain, snow }: Air): number => Math.max(rain, snow);

/** Some x of the world, wrapped into the view with a margin on either side. */
const intoView = ({ camera }: BoardScene, x: number, margin: number): number =>
  wrap(x - camera.x, camera.width + 2 * margin) - margin;

function falling(kind: "rain" | "snow", picture: "streak" | "flake", lifeMs: number): WeatherPart {
  const fly: Flight<BoardScene> = (board, drop, { index, age, round }) => {
    const share = board.air[kind] * Math.min(1, board.camera.width / 1300) * (board.isThrifty() ? 0.5 : 1);
    setVisible(board, drop, index < share * DROPS);
    move(board, drop, intoView(board, hash(index, round, 2) * 9000 + age * 140, 20), mix(125, 660, age));
  };
  const stream = { count: DROPS, lifeMs, start: (index: number) => hash(index, 1), fly };
  return {
    strength: (air) => air[kind],
    spawn: (board, parent) => spawnStream(board, parent, { ...stream, texture: once(board, paintTextures)[picture] }),
  };
}

const blow: Flight<BoardScene> = (board, gust, { index, age, round }) => {
  move(board, gust, intoView(board, hash(index, round) * 9000 + age * 420, 150), mix(100, 560, hash(index, round, 1)));
  fade(board, gust, board.air.wind * Math.sin(age * Math.PI));
};

function spawnGusts(board: BoardScene, parent: EntityId): EntityId {
  const start = (index: number): number => (index + 0.5) / GUSTS;
  const texture = once(board, paintTextures).gust;
  return spawnStream(board, parent, { count: GUSTS, lifeMs: 2300, texture, start, fly: blow });
}

const gather: Flight<BoardScene> = (board, cloud, { index }) => {
  const { width } = board.camera;
  const cover = cloudCover(board.air);
  const x = index * Math.max(230, (width + 240) / CLOUDS) + wave(board, 9000, index * 0.4) * 18;
  setVisible(board, cloud, index * 230 < width + 230);
  move(board, cloud, x, mix(-20, 112, cover) + (index % 2) * 20);
  fade(board, cloud, cover * 2);
};

function spawnRainClouds(board: BoardScene, parent: EntityId): EntityId {
  const texture = bake(board, { model: "cloud", colours: { cloud: "#9DB8E8" }, scale: 1.7 });
  return spawnStream(board, parent, { count: CLOUDS, lifeMs: Infinity, texture, fly: gather });
}

/** From the back to the front. */
const PARTS: WeatherPart[] = [
  falling("rain", "streak", 950),
  falling("snow", "flake", 5200),
  { strength: (air) => air.wind, spawn: spawnGusts },
  { strength: cloudCover, spawn: spawnRainClouds },
  { strength: (air) => air.lid, spawn: spawnLid },
];

const LOOKS = ["wind", "rain", "snow", "lid"] as const;

/** The air once a kind of weather has fully come. */
export function airOf(look: BoardScene["look"]): Air {
  return Object.fromEntries(LOOKS.map((each) => [each, each === look ? 1 : 0])) as Air;
}

/** Makes a place for each part of the weather. */
export function spawnWeather(board: BoardScene): void {
  for (const part of PARTS) add(board, spawnGroup(board, board.layers.weather), WeatherPart, { ...part });
}

/** Lets the displayed weather come, and any other go. */
export function airSystem(board: BoardScene): void {
  for (let at = 0; at < LOOKS.length; at++) {
    const look = LOOKS[at];
    board.air[look] = follow(board, board.air[look], look === board.look ? 1 : 0, 243);
  }
}

/** Spawns each part of the weather as it begins to show, and destroys it once it has gone. */
export const weatherSystem = system(WeatherPart, (board: BoardScene, entity, part) => {
  if (part.strength(board.air) > 0) part.spawned ??= part.spawn(board, entity);
  else if (part.spawned) part.spawned = void destroy(board, part.spawned);
});
