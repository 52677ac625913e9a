import { query } from "bitecs";
import { Container, type Texture } from "pixi.js";
import { iconPaths } from "../../systems/render/icons";
import type { Pen, Studio } from "../contract";
import type { Tweens } from "../kit/motion";
import { CENTRE, facet, paintIcon, paintOval, place } from "../kit/shapes";
import { GOAL_M, RIDER, sceneX, type BikeWorld, type SurpriseKind } from "./rules";

/** How high over the path a tailwind floats. */
export const GUST_Y = 215;

function disc(pen: Pen, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(50, 50, radius, 0, Math.PI * 2);
  pen.fillStyle = colour;
  pen.fill();
}

function paintBubble(pen: Pen): void {
  disc(pen, 49, "#FFFFFF70");
  disc(pen, 41, "#FFFFFF");
  disc(pen, 36, "#1E7FF0");
}

function paintLeafPile(pen: Pen): void {
  const leaf = new Path2D(iconPaths("maple")[0]);
  for (let count = 0; count < 30; count++) {
    const row = Math.floor(Math.sqrt(count * 1.2));
    pen.save();
    pen.translate(85 + Math.sin(count * 2.4) * row * 13, 22 + row * 9);
    pen.rotate(count * 1.3);
    pen.scale(1.6, 1.6);
    pen.translate(-12, -12);
    pen.fillStyle = ["#C43322", "#FFC233", "#E8403F", "#FF9A3D"][count % 4];
    pen.fill(leaf);
    pen.restore();
  }
}

function paintFinishLine(pen: Pen): void {
  for (let square = 0; square < 18; square++) {
    const row = Math.floor(square / 3);
    const [x, y] = [(square % 3) * 20 + row * 12, row * 15.5];
    facet(
      pen,
      [
        [x, y],
        [x + 20, y],
        [x + 32, y + 15.5],
        [x + 12, y + 15.5],
      ],
      square % 2 ? "#1F2450" : "#FFFFFF",
    );
  }
}

/** What stands on the path: the surprises, the finish line and its arch. */
export async function createRoute(
  world: BikeWorld,
  studio: Studio,
  tweens: Tweens,
): Promise<{ root: Container; frame(): void }> {
  const { Surprise } = world.components;
  const [ramp, arch] = await Promise.all([
    studio.bake({ model: "bike-ramp", shadow: true }),
    studio.bake({ model: "balloon-arch", scale: 2.95 }),
  ]);
  const looks: Record<SurpriseKind, Texture> = {
    ramp,
    leaves: studio.paint(170, 90, paintLeafPile, { x: 0.5, y: 0.75 }),
    puddle: paintOval(studio, 190, 46, "#BDEFFF"),
    gust: studio.paint(100, 100, paintBubble, CENTRE),
  };
  const details: Partial<Record<SurpriseKind, Texture>> = {
    puddle: paintOval(studio, 166, 34, "#2CC8E8"),
    gust: paintIcon(studio, "wind", 54, "#FFFFFF"),
  };
  const root = new Container();
  const finish = root.addChild(new Container({ y: RIDER.y - 18 }));
  place(finish, studio.paint(134, 94, paintFinishLine, CENTRE));
  place(finish, arch);
  const surprises = [...query(world, [Surprise])].map((entity) => {
    const kind = Surprise.kind[entity];
    const thing = root.addChild(new Container({ y: RIDER.y }));
    for (const texture of [looks[kind], details[kind]]) if (texture) place(thing, texture);
    return { entity, kind, thing };
  });

  return {
    root,
    frame() {
      finish.x = sceneX(world, GOAL_M);
      for (let at = 0; at < surprises.length; at++) {
        const { entity, kind, thing } = surprises[at];
        thing.x = sceneX(world, Surprise.metres[entity]);
        thing.visible = !Surprise.met[entity] || kind === "ramp" || kind === "puddle";
        if (kind === "gust") thing.y = GUST_Y + tweens.wave(1400, entity / 3) * 8;
      }
    },
  };
}
