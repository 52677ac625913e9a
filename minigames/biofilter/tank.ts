import type { EntityId } from "bitecs";
import { Container, type Sprite } from "pixi.js";
import { chance, nextBetween, pick } from "../../components/random";
import type { Pen, Point, Studio } from "../contract";
import { standProps } from "../kit/props";
import { approach, type Tweens } from "../kit/motion";
import { CENTRE, paintIcon, paintOval, place } from "../kit/shapes";
import { floorOf, INLET, ORDER, TANK, type BiofilterWorld } from "./rules/world";

/** A drop's colour, by how much mud is in it. */
export const WATERS = ["#4FDDFF", "#7CC9C4", "#A3AE84", "#A58A50", "#7A4E26"];

const HEIGHT = TANK.layerHeight * ORDER.length + 22;
const FALL = 130;

function paintPane(pen: Pen): void {
  pen.fillStyle = "#E4F8FFD0";
  pen.fillRect(0, 0, TANK.width, HEIGHT);
  pen.strokeStyle = "#7FC4E8";
  pen.lineWidth = 2.5;
  pen.setLineDash([9, 10]);
  for (let slot = 1; slot <= ORDER.length; slot++) {
    pen.stroke(new Path2D(`M6 ${HEIGHT - slot * TANK.layerHeight}H${TANK.width}`));
  }
}

function paintGlass(pen: Pen): void {
  const sides = new Path2D(`M4 8H10V${HEIGHT + 8}H${TANK.width + 18}V8h6`);
  pen.fillStyle = "#FFFFFF38";
  pen.fill(new Path2D(`M26 14h22v${HEIGHT - 20}h-22zM55 14h7v${HEIGHT - 20}h-7z`));
  for (const width of [13, 6]) {
    pen.strokeStyle = width > 6 ? "#4DBBF7" : "#FFFFFF";
    pen.lineWidth = width;
    pen.stroke(sides);
  }
}

function paintDrop(studio: Studio, colour: string) {
  const shape = new Path2D("M11 2C14 8 20 12 20 18a9 9 0 0 1-18 0C2 12 8 8 11 2z");
  const draw = (pen: Pen): void => {
    pen.fillStyle = colour;
    pen.strokeStyle = "#FFFFFF";
    pen.lineWidth = 2;
    pen.fill(shape);
    pen.stroke(shape);
  };
  return studio.paint(22, 29, draw, CENTRE);
}

/** The glass tank. */
export interface Tank {
  root: Container;
  /** Now and then leaves a speck of dirt where a layer cleaned a drop. */
  catchDirt(at: Point): void;
  frame(elapsedMs: number): void;
}

/** The tank on its stand under the street's drain, with its layers and the water that runs through them. */
export async function createTank(world: BiofilterWorld, studio: Studio, tweens: Tweens): Promise<Tank> {
  const { Drop, Filter } = world.components;
  const { random } = studio;
  const [fittings, ...textures] = await Promise.all([
    standProps(studio, [
      [{ model: "street-drain" }, INLET.x, INLET.y - 34],
      [{ model: "filter-stand", shadow: true }, TANK.x, TANK.y + 50],
    ]),
    ...ORDER.map((layer) => studio.bake({ model: `filter-${layer}` })),
  ]);
  const root = new Container();
  place(root, studio.paint(TANK.width, HEIGHT, paintPane, { x: 0.5, y: 1 }), TANK.x, TANK.y);
  const layers = textures.map((texture) => Object.assign(place(root, texture, TANK.x), { alpha: 0 }));
  const [dirt, water] = [new Container(), new Container()];
  root.addChild(dirt, water);
  place(root, studio.paint(TANK.width + 28, HEIGHT + 16, paintGlass, { x: 0.5, y: 1 }), TANK.x, TANK.y + 8);
  root.addChild(fittings);
  const looks = WATERS.map((colour) => paintDrop(studio, colour));
  const specks = [paintOval(studio, 9, 7, "#5E3A1A"), paintOval(studio, 6, 6, "#7A4E26")];
  const litter = ["#E8803F", "#FFC233"].map((colour) => paintIcon(studio, "maple", 24, colour));
  const drip = place(root, looks[ORDER.length], INLET.x, INLET.y + 14);
  const drops = new Map<EntityId, Sprite>();

  function showLayer(sprite: Sprite, slot: number, elapsedMs: number): void {
    const passedMs = studio.isStill() ? Infinity : elapsedMs;
    if (slot >= 0 && !sprite.visible) sprite.y = floorOf(slot) - FALL;
    sprite.y = slot >= 0 ? approach(sprite.y, floorOf(slot), passedMs, 45) : sprite.y - elapsedMs * 0.5;
    sprite.alpha = approach(sprite.alpha, Number(slot >= 0), passedMs, 50);
    sprite.visible = slot >= 0 || sprite.alpha > 0.02;
  }

  function showDrop(_: unknown, drop: EntityId): void {
    const sprite = drops.get(drop) ?? place(water, looks[0]);
    drops.set(drop, sprite);
    sprite.visible = true;
    sprite.texture = looks[Drop.mud[drop]];
    sprite.position.set(Drop.x[drop], Drop.y[drop]);
  }

  return {
    root,
    catchDirt({ x, y }) {
      if (!chance(random, 0.25)) return;
      const isTop = y < floorOf(ORDER.length - 1);
      place(dirt, pick(random, isTop ? litter : specks), x, y - nextBetween(random, 0, 28)).rotation = x;
    },
    frame(elapsedMs) {
      const stack = Filter.stack[world.round];
      for (let index = 0; index < ORDER.length; index++)
        showLayer(layers[index], stack.indexOf(ORDER[index]), elapsedMs);
      for (let at = 0; at < water.children.length; at++) water.children[at].visible = false;
      world.bodies.forEach(showDrop);
      drip.visible = Filter.runMs[world.round] === 0;
      drip.scale.set(1, 1 + tweens.wave(1400) * 0.18);
    },
  };
}
