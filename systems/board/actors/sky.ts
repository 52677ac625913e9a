import { Container, Sprite, type Texture } from "pixi.js";
import type { Pictures } from "../../render/stage/pictures";
import { hash, mix, steps } from "../layout/geometry";
import { HORIZON } from "../layout/land";
import { type Actor, posesOf, type Studio, wave } from "../studio";
import { facet, glow, oval, type Pen, ramp } from "../terrain/pen";

/** The sky above and below the land. Both roots are in the world's scale and do not scroll. */
export interface Sky {
  behind: Container;
  before: Container;
  frame: Actor;
  /** Paints the parts that are as large as the page, pixel for pixel. */
  resize(density: number): void;
  destroy(): void;
}

const UNDERSIDE = 680;
const BANK = { width: 640, height: 110, top: 722 };
const RIDGE = { width: 560, height: 96 };
const CLOUDS = 9;
const GEESE = 5;

function paintBank(pen: Pen, left: number, right: number, y: number, radius: number, colour: string): void {
  for (const step of steps(left - radius, right + radius, radius * 1.6)) {
    const turn = (step + 800) % 8;
    oval(
      pen,
      step * radius * 1.6,
      y + radius * (0.8 + hash(turn, y) * 0.45),
      radius * mix(1, 1.2, hash(turn)),
      radius * 0.8,
      colour,
    );
  }
  pen.fillRect(left, y + radius, right - left, 2000);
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

/** Sun, far hills, clouds and geese, each sliding at its own share of the camera's speed, and the clouds below the cliff. */
export function createSky(studio: Studio): Sky {
  const { camera, timeline, layout } = studio;
  const [behind, before] = [new Container(), new Container()];
  const row = (parent: Container, count: number, texture?: Texture): Sprite[] =>
    Array.from({ length: count }, () => parent.addChild(new Sprite(texture)));
  const [above, below] = row(behind, 2);
  const ridges = row(behind, 5, studio.pictures.paint({ ...RIDGE, originY: 0 }, paintRidge));
  const [clouds, geese, banks] = [row(behind, CLOUDS), row(behind, GEESE), row(before, 7)];
  const shapes = [0.62, 0.8, 1].map((scale, index) =>
    studio.picture({ model: index === 1 ? "cloud-2" : "cloud", scale }),
  );
  const goose = posesOf(studio, { model: "goose", scale: 0.55 });
  let pageSized: Pictures | undefined;

  /** A pixel of the screen, so that a large sprite is copied and not resampled. */
  let snap = (x: number): number => x;
  const scrolled = (speed: number): number => camera.left * (timeline.lively ? speed : Math.ceil(speed * 2) / 2);
  const wrap = (x: number, span: number): number => ((x % span) + span) % span;

  function placeRidge(ridge: Sprite, index: number): void {
    const slot = Math.floor(scrolled(0.3) / 760) + index;
    const x = slot * 760 - scrolled(0.3) + hash(slot) * 180;
    // Far hills sink out of sight before they would stand in an ocean.
    const inland = Math.min(
      camera.left + x - layout.land.westCoast,
      layout.land.eastCoast - camera.left - x - RIDGE.width,
    );
    ridge.visible = x < camera.width && inland > -60;
    ridge.position.set(snap(x), snap(HORIZON + 12 - RIDGE.height * Math.min(1, (inland + 60) / 260)));
  }

  function placeCloud(cloud: Sprite, index: number): void {
    const size = index % shapes.length;
    const span = Math.max(camera.width, 900) + 300;
    const x =
      (index + hash(index) * 0.6) * (span / CLOUDS) + timeline.nowMs * 0.004 * (size + 1) - scrolled(0.1 + size * 0.08);
    cloud.texture = shapes[size].texture;
    cloud.position.set(wrap(x, span) - 150, mix(Math.min(40, camera.top + 60), 168 - size * 26, hash(index, 4)));
  }

  function placeGoose(bird: Sprite, index: number): void {
    const rank = Math.ceil(index / 2);
    const x = wrap(camera.width * 0.6 + timeline.nowMs * 0.03 - scrolled(0.6), camera.width + 900) - 100;
    bird.texture = goose(wave(studio, 620, index * 0.23) > 0 ? "flap" : "plain");
    bird.position.set(x - rank * 34, 122 + rank * (index % 2 ? 13 : -13) + wave(studio, 2400, index * 0.2) * 3);
  }

  function placeBank(bank: Sprite, index: number): void {
    const x = snap(-wrap(scrolled(1.5) - timeline.nowMs * 0.008, BANK.width) + index * BANK.width);
    bank.visible = x < camera.width;
    bank.position.set(x, snap(Math.max(BANK.top, Math.min(camera.top + camera.height - 60, 790))));
  }

  return {
    behind,
    before,
    frame() {
      ridges.forEach(placeRidge);
      clouds.forEach(placeCloud);
      geese.forEach(placeGoose);
      banks.forEach(placeBank);
    },
    resize(resolution) {
      snap = (x) => Math.round(x * resolution) / resolution;
      const [old, pictures] = [pageSized, (pageSized = studio.newPictures())];
      const { width, top } = camera;
      const bottom = top + camera.height;
      const paintRows = (sprite: Sprite, from: number, to: number, draw: (pen: Pen) => void): void => {
        sprite.texture = pictures.paint(
          { width, height: Math.max(1, to - from + 2), originY: -snap(from), resolution },
          draw,
        );
        sprite.y = 0;
      };
      paintRows(above, top, HORIZON + 14, (pen) => {
        pen.fillStyle = ramp(pen, Math.min(0, top), HORIZON, ["#41B2F6", "#7FD3FB", "#D2F4FF"]);
        pen.fillRect(0, top - 2, width + 2, HORIZON - top + 20);
        const sun = { x: Math.max(70, width * 0.08), y: 132 + Math.min(0, top) * 0.3 };
        pen.globalAlpha = 0.55;
        glow(pen, sun, 130, 130, "#FFFFFF");
        pen.globalAlpha = 1;
        oval(pen, sun.x, sun.y, 38, 38, "#FFF8D0");
        oval(pen, sun.x, sun.y, 30, 30, "#FFE85C");
      });
      paintRows(below, UNDERSIDE, bottom, (pen) => {
        pen.fillStyle = ramp(pen, UNDERSIDE, 900, ["#6FBCF4", "#A5DCFB"]);
        pen.fillRect(0, UNDERSIDE - 2, width + 2, bottom);
        paintBank(pen, 0, width + 2, 800, 36, "#C4E8FF");
        for (let y = 930; y < bottom; y += 130)
          paintBank(pen, 0, width + 2, y, 40 + (y - 800) / 9, y % 260 > 100 ? "#E3F4FF" : "#FFFFFF");
      });
      const bank = pictures.paint({ width: BANK.width + 1, height: BANK.height, resolution }, (pen) => {
        paintBank(pen, 0, BANK.width + 2, 0, 50, "#DCF1FF");
        paintBank(pen, 0, BANK.width + 2, 14, 50, "#FFFFFF");
        pen.globalCompositeOperation = "destination-out";
        pen.fillStyle = ramp(pen, 62, BANK.height, ["#00000000", "#000000"]);
        pen.fillRect(0, 62, BANK.width + 2, BANK.height);
      });
      for (const sprite of banks) sprite.texture = bank;
      old?.release();
    },
    destroy: () => pageSized?.release(),
  };
}
