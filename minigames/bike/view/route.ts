import { query } from "bitecs";
import {
  add,
  bake,
  defineComponent,
  paint,
  setVisible,
  spawnGroup,
  spawnSprite,
  sway,
  system,
  type EntityId,
  type Pen,
  type Texture,
} from "../../../systems/render";
import { iconPaths } from "../../../systems/render/icons";
import { CENTRE, facet, paintIcon, paintOval } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { Parallax } from "../../shared/parallax";
import { GOAL_M, RIDER, UNITS_PER_M, type BikeWorld, type SurpriseKind } from "../rules";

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

/** On a surprise that goes once the rider has met it. */
const Pickup = defineComponent<{ surprise: EntityId }>();

/** What stands on the path: the surprises, the finish line and its arch. */
export function spawnRoute(scene: MinigameScene<BikeWorld>): void {
  const { world } = scene;
  const { Surprise } = world.components;
  const looks: Record<SurpriseKind, Texture[]> = {
    ramp: [bake(scene, { model: "bike-ramp", shadow: true })],
    leaves: [paint(scene, 170, 90, paintLeafPile, { x: 0.5, y: 0.75 })],
    puddle: [paintOval(scene, 190, 46, "#BDEFFF"), paintOval(scene, 166, 34, "#2CC8E8")],
    gust: [paint(scene, 100, 100, paintBubble, CENTRE), paintIcon(scene, "wind", 54, "#FFFFFF")],
  };
  const route = add(scene, spawnGroup(scene), Parallax, { speed: 1 });
  const along = (metres: number): number => RIDER.x + metres * UNITS_PER_M;
  for (const look of [paint(scene, 134, 94, paintFinishLine, CENTRE), { model: "balloon-arch", scale: 2.95 }]) {
    spawnSprite(scene, route, look, { x: along(GOAL_M), y: RIDER.y - 18 });
  }
  for (const surprise of query(world, [Surprise])) {
    const kind = Surprise.kind[surprise];
    const thing = spawnGroup(scene, route, {
      x: along(Surprise.metres[surprise]),
      y: kind === "gust" ? GUST_Y : RIDER.y,
    });
    for (const texture of looks[kind]) spawnSprite(scene, thing, texture);
    if (kind === "gust") sway(scene, thing, "y", 8, 1400, surprise / 3);
    if (kind === "gust" || kind === "leaves") add(scene, thing, Pickup, { surprise });
  }
}

/** Hides the tailwinds and leaf piles that have been met. */
export const pickupSystem = system(Pickup, (scene: MinigameScene<BikeWorld>, entity, { surprise }) => {
  setVisible(scene, entity, !scene.world.components.Surprise.met[surprise]);
});
