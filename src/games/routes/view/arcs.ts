import { add, defineComponent, each, type Point, type Scene } from "../../../../systems/render";
import { setTexture, spawnSprite, transformOf } from "../../../../systems/render/entities";
import { animate } from "../../../../systems/render/motion";
import { paint, type Pen, type Texture } from "../../../../systems/render/textures";
import { trace } from "../../../../systems/render/shapes";
import { planetIs, type RouteWorld } from "../rules/world";
import type { Course } from "./layout";
import { FUEL_LOOKS, LAYERS, NIGHT } from "./look";

const Arc = defineComponent<{ course: Course; plain: Texture; bright: Texture }>();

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
function paintArc(scene: Scene, { fuel, pointAt }: Course, edge: string, swell: number): { texture: Texture } & Point {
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

  const texture = paint(scene, Math.max(...xs) + PADDING - x, Math.max(...ys) + PADDING - y, (pen) => {
    pen.translate(-x, -y);
    layer(pen, edge, swell);
    layer(pen, colour, 0);
    pen.translate(badge.x - 12, badge.y - (fuel === "red" ? 14 : 12));
    pen.fillStyle = NIGHT;
    pen.fill(new Path2D(symbol));
  });
  return { texture, x, y };
}

/** Paints an arc. One that starts under fog is hidden. */
export function spawnArc(scene: Scene, world: RouteWorld, course: Course): void {
  const { texture: plain, x, y } = paintArc(scene, course, NIGHT, 6);
  const at = { x, y, z: LAYERS.arcs, visible: !planetIs(world, course.from, "Fogged") };
  const bright = paintArc(scene, course, "#FFF", 10).texture;
  add(scene, spawnSprite(scene, scene.root, plain, at), Arc, { course, plain, bright });
}

/** Lights some arcs, and fades in those that the fog has left. */
export function showArcs(scene: Scene, world: RouteWorld, lit: readonly Course[]): void {
  each(scene, Arc, (_, entity, { course, plain, bright }) => {
    const transform = transformOf(scene, entity);
    setTexture(scene, entity, lit.includes(course) ? bright : plain);
    if (transform.visible || planetIs(world, course.from, "Fogged")) return;
    Object.assign(transform, { visible: true, alpha: 0 });
    void animate(scene, entity, { alpha: 1 }, 500);
  });
}
