import { chance, nextBetween, pick } from "../../../components/random";
import { add, defineComponent, system } from "../../../systems/render";
import { spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { follow } from "../../../systems/render/motion";
import { paint, type Pen, type Texture } from "../../../systems/render/textures";
import { paintIcon, paintOval } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { reactTo } from "../../shared/cues";
import { block, fillPath, strokePath } from "../../shared/painting";
import { floorOf, INLET, ORDER, TANK, type BiofilterWorld } from "../rules/world";
import { spawnDrip, spawnWater } from "./water";

const HEIGHT = TANK.layerHeight * ORDER.length + 22;
const FALL = 130;

function paintPane(pen: Pen): void {
  block(pen, "#E4F8FFD0", 0, 0, TANK.width, HEIGHT);
  pen.setLineDash([9, 10]);
  for (let slot = 1; slot <= ORDER.length; slot++) {
    strokePath(pen, "#7FC4E8", 2.5, `M6 ${HEIGHT - slot * TANK.layerHeight}H${TANK.width}`);
  }
}

function paintGlass(pen: Pen): void {
  const sides = `M4 8H10V${HEIGHT + 8}H${TANK.width + 18}V8h6`;
  fillPath(pen, "#FFFFFF38", `M26 14h22v${HEIGHT - 20}h-22zM55 14h7v${HEIGHT - 20}h-7z`);
  strokePath(pen, "#4DBBF7", 13, sides);
  strokePath(pen, "#FFFFFF", 6, sides);
}

const FilterLayer = defineComponent<{ id: (typeof ORDER)[number] }>();
const Dirt = defineComponent<{ specks: Texture[]; litter: Texture[] }>();

/** The tank on its stand under the street's drain, with its layers and its water. */
export function spawnTank(scene: MinigameScene<BiofilterWorld>): void {
  const { root } = scene;
  const foot = { x: 0.5, y: 1 };
  spawnSprite(scene, root, paint(scene, TANK.width, HEIGHT, paintPane, foot), TANK);
  for (const id of ORDER) {
    add(
      scene,
      spawnSprite(scene, root, { model: `filter-${id}` }, { x: TANK.x, alpha: 0, visible: false }),
      FilterLayer,
      { id },
    );
  }
  add(scene, spawnGroup(scene), Dirt, {
    specks: [paintOval(scene, 9, 7, "#5E3A1A"), paintOval(scene, 6, 6, "#7A4E26")],
    litter: ["#E8803F", "#FFC233"].map((colour) => paintIcon(scene, "maple", 24, colour)),
  });
  spawnWater(scene);
  spawnSprite(scene, root, paint(scene, TANK.width + 28, HEIGHT + 16, paintGlass, foot), { x: TANK.x, y: TANK.y + 8 });
  spawnSprite(scene, root, { model: "street-drain" }, { x: INLET.x, y: INLET.y - 34 });
  spawnSprite(scene, root, { model: "filter-stand", shadow: true }, { x: TANK.x, y: TANK.y + 50 });
  spawnDrip(scene);
}

/** Drops each layer into its slot, and lifts out one that has been taken back. */
export const layerSystem = system(FilterLayer, (scene: MinigameScene<BiofilterWorld>, entity, { id }) => {
  const { components, round } = scene.world;
  const slot = components.Filter.stack[round].indexOf(id);
  const layer = transformOf(scene, entity);
  if (slot >= 0 && !layer.visible) layer.y = floorOf(slot) - FALL;
  layer.y = slot >= 0 ? follow(scene, layer.y, floorOf(slot), 45) : layer.y - scene.elapsedMs * 0.5;
  layer.alpha = follow(scene, layer.alpha, Number(slot >= 0), 50);
  layer.visible = slot >= 0 || layer.alpha > 0.02;
});

/** Now and then leaves a speck of dirt where a layer cleaned a drop. */
export const dirtSystem = reactTo("caught", Dirt, (scene, dirt, { specks, litter }, { x, y }) => {
  const { random } = scene;
  if (!chance(random, 0.25)) return;
  const look = pick(random, y < floorOf(ORDER.length - 1) ? litter : specks);
  spawnSprite(scene, dirt, look, { x, y: y - nextBetween(random, 0, 28), rotation: x });
});
