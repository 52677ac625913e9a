import { Container, type Texture } from "pixi.js";
import type { Pen, Point, Studio } from "../../../../minigames/contract";
import type { Tweens } from "../../../../minigames/kit/motion";
import { place, trace } from "../../../../minigames/kit/shapes";
import type { Course, Layout } from "./layout";
import { FUEL_LOOKS, NIGHT } from "./look";
import { planetIs, type RouteWorld } from "../rules/world";

/** An arc stops this far from a planet's centre. */
const CLEARANCE = 52;
const [SAMPLES, HEAD, BADGE, PADDING] = [120, 25, 19, 32];

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function drawArrow(pen: Pen, line: Point[], colour: string, swell: number): void {
  const tip = line[line.length - 1];
  const neck = line.findLastIndex((point) => distance(point, tip) >= HEAD);
  const { x, y } = line[Math.max(0, neck)];
  const [sideX, sideY] = [(tip.y - y) * 0.62, (x - tip.x) * 0.62];
  pen.strokeStyle = pen.fillStyle = colour;
  trace(
    pen,
    line.slice(0, neck + 1).map((point) => [point.x, point.y]),
  );
  pen.lineWidth = 10 + swell;
  pen.stroke();
  trace(pen, [
    [tip.x, tip.y],
    [x + sideX, y + sideY],
    [x - sideX, y - sideY],
  ]);
  pen.closePath();
  pen.lineWidth = 3 + swell;
  pen.stroke();
  pen.fill();
}

/** An arrow in its fuel's colour, carrying that fuel's symbol, inside an edge of another colour. */
function paintArc(
  studio: Studio,
  { fuel, pointAt }: Course,
  edge: string,
  swell: number,
): { texture: Texture } & Point {
  const { colour, symbol } = FUEL_LOOKS[fuel];
  const all = Array.from({ length: SAMPLES }, (_, step) => pointAt(step / SAMPLES));
  const line = all.filter((point) => Math.min(distance(point, pointAt(0)), distance(point, pointAt(1))) > CLEARANCE);
  const [xs, ys] = [line.map(({ x }) => x), line.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING];
  const badge = line[Math.floor(line.length * 0.4)];

  function layer(pen: Pen, fill: string, by: number): void {
    drawArrow(pen, line, fill, by);
    pen.beginPath();
    pen.arc(badge.x, badge.y, BADGE + by / 2, 0, Math.PI * 2);
    pen.fill();
  }

  const texture = studio.paint(Math.max(...xs) + PADDING - x, Math.max(...ys) + PADDING - y, (pen) => {
    pen.translate(-x, -y);
    layer(pen, edge, swell);
    layer(pen, colour, 0);
    pen.translate(badge.x - 12, badge.y - (fuel === "red" ? 14 : 12));
    pen.fillStyle = NIGHT;
    pen.fill(new Path2D(symbol));
  });
  return { texture, x, y };
}

/** A level's arrows. */
export interface Arcs {
  root: Container;
  /** Hides those that start under fog, and lights some. */
  show(lit: readonly Course[]): void;
}

/** Paints every arc of a level. */
export function createArcs(studio: Studio, tweens: Tweens, world: RouteWorld, { courses }: Layout): Arcs {
  const root = new Container();
  const arrows = courses.map((course) => {
    const { texture, x, y } = paintArc(studio, course, NIGHT, 6);
    const sprite = place(root, texture, x, y);
    sprite.visible = !planetIs(world, course.from, "Fogged");
    return { course, sprite, plain: texture, bright: paintArc(studio, course, "#FFF", 10).texture };
  });
  return {
    root,
    show(lit) {
      for (const { course, sprite, plain, bright } of arrows) {
        sprite.texture = lit.includes(course) ? bright : plain;
        if (sprite.visible || planetIs(world, course.from, "Fogged")) continue;
        sprite.visible = true;
        tweens.add(500, (shown) => (sprite.alpha = shown));
      }
    },
  };
}
