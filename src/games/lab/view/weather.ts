import { Container, type Texture } from "pixi.js";
import { nextFloat } from "../../../../components/random";
import type { Box, Pen, Studio } from "../../../../minigames/contract";
import { CENTRE, paintBlock, place } from "../../../../minigames/kit/shapes";
import { createSky } from "../../../../minigames/kit/sky";
import { fade, type Draw } from "./ground";

const SKY = ["#38AEF5", "#B4E8FF", "#B4E8FF"];
const DROPS = 90;
const GUSTS = 10;
const RAIN_CLOUDS = [-60, 250, -350, 90, 430, -200];
const TURBINE_POSES = ["plain", "spin-1", "spin-2", "spin-3"];

/** The y of the lid's underside. It comes down from far above as the inversion grows. */
export function lidHeight(lid: number): number {
  return -225 - 330 * (1 - lid) ** 3;
}

function paintSun(pen: Pen): void {
  pen.translate(80, 80);
  for (let ray = 0; ray < 12; ray++) {
    pen.rotate(Math.PI / 6);
    pen.fillStyle = ray % 2 ? "#FFC933" : "#FFEC66";
    pen.fill(new Path2D("M-11-48L0-78L11-48z"));
  }
  for (const [radius, colour] of [
    [47, "#FFC933"],
    [40, "#FFEC66"],
  ] as const) {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  }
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

function paintStroke(studio: Studio, width: number, height: number, path: string, colour: string): Texture {
  return studio.paint(width, height, (pen) => {
    pen.strokeStyle = colour;
    pen.lineWidth = 3.5;
    pen.stroke(new Path2D(path));
  });
}

/** The sky behind the town: blue, dull without sunshine, and brown with haze. */
export async function createHeavens(studio: Studio, root: Container): Promise<{ draw: Draw; resize(to: Box): void }> {
  const sky = await createSky(studio, -20, SKY);
  root.addChild(sky.root);
  const dull = place(root, paintBlock(studio, "#7F93BE"));
  const brown = place(root, paintBlock(studio, "#CDAE98"));
  const sun = place(root, studio.paint(160, 160, paintSun, CENTRE), -450, -235);
  let blown = 0;
  return {
    resize(visible) {
      sky.resize(visible);
      for (const veil of [dull, brown]) {
        veil.position.set(visible.x - visible.width, visible.y - visible.height);
        veil.setSize(visible.width * 3, visible.height * 3);
      }
    },
    draw({ sunshine, wind, rain, haze }, elapsedMs) {
      blown += elapsedMs * wind * 0.12;
      sky.frame(elapsedMs, -blown);
      fade(dull, Math.max(0.6 - sunshine * 1.5, rain * 0.7));
      fade(brown, haze * 0.85);
      fade(sun, sunshine * 5 * (1 - haze * 0.3));
      sun.scale.set(0.35 + sunshine * 0.65);
      sun.rotation += elapsedMs / 9000;
    },
  };
}

/** A wind turbine that turns as fast as the wind blows. */
export async function createTurbine(studio: Studio, root: Container): Promise<Draw> {
  const poses = await Promise.all(TURBINE_POSES.map((pose) => studio.bake({ model: "turbine", pose, scale: 0.8 })));
  const turbine = place(root, poses[0], 262, -150);
  let turned = 0;
  return ({ wind }, elapsedMs) => {
    turned += (elapsedMs * wind) / 70;
    turbine.texture = poses[Math.floor(turned) % poses.length];
  };
}

/** The weather in front of the town: the lid, gusts, and clouds with their rain. */
export async function createWeather(studio: Studio, root: Container): Promise<Draw> {
  const cloud = await studio.bake({ model: "cloud", scale: 1.6, colours: { cloud: "#AAB6DC" } });
  const scatter = (count: number, texture: Texture) =>
    Array.from({ length: count }, () => ({
      sprite: place(root, texture),
      across: nextFloat(studio.random),
      start: nextFloat(studio.random),
    }));
  const cover = place(root, studio.paint(1120, 134, paintLid, { x: 0.5, y: 0.86 }));
  const gusts = scatter(GUSTS, paintStroke(studio, 124, 44, "M4 28H96a12 12 0 1 0-11-16M30 39H84", "#FFFFFF"));
  const drops = scatter(DROPS, paintStroke(studio, 6, 24, "M3 3V21", "#DDF6FF"));
  const clouds = RAIN_CLOUDS.map((x, index) => place(root, cloud, x, -296 + (index % 3) * 12));
  let falls = 0;
  let blows = 0;

  return ({ wind, rain, lid }, elapsedMs) => {
    falls += elapsedMs / 900;
    blows += (elapsedMs * (0.3 + wind)) / 3200;
    cover.y = lidHeight(lid);
    fade(cover, lid * 2.5);
    for (let index = 0; index < clouds.length; index++) fade(clouds[index], rain * (clouds.length + 5) - index);
    for (let index = 0; index < GUSTS; index++) {
      const { sprite, across, start } = gusts[index];
      const age = (blows + start) % 1;
      sprite.position.set(-620 + across * 500 + age * 620, -310 + ((index * 7) % GUSTS) * 40);
      fade(sprite, Math.min(1, wind * GUSTS - index) * Math.sin(age * Math.PI) * 0.9);
    }
    for (let index = 0; index < DROPS; index++) {
      const { sprite, across, start } = drops[index];
      const fallen = ((falls + start) % 1) * (300 + (index % 5) * 40);
      sprite.position.set(-450 + across * 960 + (fallen - 100) * wind * 0.4, -290 + fallen);
      sprite.rotation = -wind * 0.38;
      sprite.visible = index < rain * DROPS - 0.5;
    }
  };
}
