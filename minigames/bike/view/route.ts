import { query } from "bitecs";
import { add } from "../../../systems/render";
import { spawnGroup, spawnSprite } from "../../../systems/render/entities";
import { sway } from "../../../systems/render/motion";
import { bake, paint, type Pen, type Texture } from "../../../systems/render/textures";
import { iconPaths } from "../../../systems/render/icons";
import { CENTRE, paintIcon, paintOval, type Corner } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { showWhile } from "../../shared/bindings";
import { disc, fillPath, tile } from "../../shared/painting";
import { Parallax } from "../../shared/parallax";
import { GOAL_M, RIDER, UNITS_PER_M, type BikeWorld, type SurpriseKind } from "../rules";

/** How high over the path a tailwind floats. */
export const GUST_Y = 215;

function paintBubble(pen: Pen): void {
  disc(pen, "#FFFFFF70", 50, 50, 49);
  disc(pen, "#FFFFFF", 50, 50, 41);
  disc(pen, "#1E7FF0", 50, 50, 36);
}

function paintLeafPile(pen: Pen): void {
  for (let count = 0; count < 30; count++) {
    const row = Math.floor(Math.sqrt(count * 1.2));
    pen.save();
    pen.translate(85 + Math.sin(count * 2.4) * row * 13, 22 + row * 9);
    pen.rotate(count * 1.3);
    pen.scale(1.6, 1.6);
    pen.translate(-12, -12);
    fillPath(pen, ["#C43322", "#FFC233", "#E8403F", "#FF9A3D"][count % 4], iconPaths("maple")[0]);
    pen.restore();
  }
}

function paintFinishLine(pen: Pen): void {
  const corner = (column: number, row: number): Corner => [column * 20 + row * 12, row * 15.5];
  tile(pen, 3, 6, corner, (column, row) => ((column + row) % 2 ? "#1F2450" : "#FFFFFF"));
}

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
    if (kind === "gust" || kind === "leaves") showWhile(scene, thing, () => !Surprise.met[surprise]);
  }
}
