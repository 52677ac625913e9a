import { add, defineComponent, snap, system } from "../../render";
import { move, setTexture, setVisible, spawnSprite } from "../../render/entities";
import { wave } from "../../render/motion";
import { paintSheet, type Pen } from "../../render/textures";
import type { BoardScene } from "../board";
import { hash, mix, wrap } from "../layout/geometry";
import { HORIZON } from "../layout/land";
import { facet } from "../terrain/pen";
import { createPoses, inPose, type Poses } from "./poses";

const RIDGE = { width: 560, height: 96 };
const RIDGE_GAP = 760;
const COUNTS = { ridges: 5, clouds: 9, geese: 5 };
const CLOUD_SHOTS = [0.62, 0.8, 1].map((scale, size) => ({ model: size === 1 ? "cloud-2" : "cloud", scale }));

const Ridge = defineComponent<{ index: number }>();
const Cloud = defineComponent<{ index: number; size: number }>();
const Goose = defineComponent<{ index: number; poses: Poses }>();

/** How far something that slides at a share of the camera's speed has gone. Reduced motion has only two speeds behind the land. */
export function scrolled(board: BoardScene, speed: number): number {
  return board.camera.x * (board.isStill() ? Math.ceil(speed * 2) / 2 : speed);
}

function paintRidge(pen: Pen): void {
  for (const [x, half, height] of [
    [200, 130, 88],
    [380, 150, 62],
    [90, 90, 46],
    [480, 80, 40],
  ]) {
    const [top, foot] = [
      { x, y: RIDGE.height - height },
      { x: x + half * 0.2, y: RIDGE.height },
    ];
    facet(pen, [{ x: x - half, y: RIDGE.height }, top, foot], "#B9DDF8");
    facet(pen, [foot, top, { x: x + half, y: RIDGE.height }], "#A2CBF3");
  }
}

/** Makes what is seen beyond the horizon: far hills, clouds and geese. */
export function spawnDistance(board: BoardScene): void {
  const { sky } = board.layers;
  const hills = paintSheet(board, RIDGE, paintRidge);
  for (let index = 0; index < COUNTS.ridges; index++) add(board, spawnSprite(board, sky, hills), Ridge, { index });
  for (let index = 0; index < COUNTS.clouds; index++) {
    const size = index % CLOUD_SHOTS.length;
    add(board, spawnSprite(board, sky, CLOUD_SHOTS[size]), Cloud, { index, size });
  }
  const poses = createPoses(board, { model: "goose", scale: 0.55 });
  for (let index = 0; index < COUNTS.geese; index++) add(board, spawnSprite(board, sky, null), Goose, { index, poses });
}

/** Slides the far hills, which sink out of sight before they would stand in an ocean. */
export const ridgeSystem = system(Ridge, (board: BoardScene, ridge, { index }) => {
  const { camera, layout } = board;
  const slot = Math.floor(scrolled(board, 0.3) / RIDGE_GAP) + index;
  const x = slot * RIDGE_GAP - scrolled(board, 0.3) + hash(slot) * 180;
  const inland = Math.min(camera.x + x - layout.land.westCoast, layout.land.eastCoast - camera.x - x - RIDGE.width);
  setVisible(board, ridge, x < camera.width && inland > -60);
  move(board, ridge, snap(board, x), snap(board, HORIZON + 12 - RIDGE.height * Math.min(1, (inland + 60) / 260)));
});

/** Drifts the clouds, the larger ones faster. */
export const cloudSystem = system(Cloud, (board: BoardScene, cloud, { index, size }) => {
  const { camera, nowMs } = board;
  const span = Math.max(camera.width, 900) + 300;
  const start = (index + hash(index) * 0.6) * (span / COUNTS.clouds);
  const x = start + nowMs * 0.004 * (size + 1) - scrolled(board, 0.1 + size * 0.08);
  move(board, cloud, wrap(x, span) - 150, mix(Math.min(40, camera.y + 60), 168 - size * 26, hash(index, 4)));
});

/** Flies the geese east in a V. */
export const gooseSystem = system(Goose, (board: BoardScene, goose, { index, poses }) => {
  const { width } = board.camera;
  const rank = Math.ceil(index / 2);
  const x = wrap(width * 0.6 + board.nowMs * 0.03 - scrolled(board, 0.6), width + 900) - 100;
  setTexture(board, goose, inPose(board, poses, wave(board, 620, index * 0.23) > 0 ? "flap" : "plain"));
  move(board, goose, x - rank * 34, 122 + rank * (index % 2 ? 13 : -13) + wave(board, 2400, index * 0.2) * 3);
});
