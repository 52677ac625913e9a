import {
  add,
  type Box,
  defineComponent,
  entitiesWith,
  type EntityId,
  get,
  type Scene,
  snap,
  system,
} from "../../../../systems/render";
import { destroy, spawnEntity, spawnSprite, transformOf } from "../../../../systems/render/entities";
import { animate, linear } from "../../../../systems/render/motion";
import { bake, own, paintSheet, type Pen, stamp, type Texture } from "../../../../systems/render/textures";
import type { BackgroundId } from "../rules/cast";
import { bakeLandscape, type Landscape } from "./landscape";
import type { Layout } from "./layout";
import type { BattleScene } from "./scene";
import { smogOf, thicknessOf } from "./smog";

const FADE_MS = 800;

/** While the page scrolls the picture slides with it, and it is painted again only after this long at rest. */
const SETTLE_MS = 150;

/** Where dark clouds hang: a share of the way across the fight, a height, and which of two sizes. */
const BANKS = [
  [-0.5, -250, 1],
  [-0.28, -300, 0],
  [-0.1, -270, 1],
  [0.12, -305, 0],
  [0.3, -420, 1],
  [0.36, -280, 0],
  [0.56, -300, 1],
  [0.72, -470, 1],
  [0.84, -330, 0],
  [1.02, -275, 1],
  [1.2, -210, 0],
  [1.36, -290, 1],
  [1.6, -250, 0],
];

/** The background under its smog. It is one picture of the page's size, which a frame copies pixel for pixel. */
interface Backdrop {
  landscape: Landscape;
  clouds: Texture[];
  /** The newest picture, and what it was painted for. */
  painted?: Box & { sheet: EntityId; smog: number; layout: Layout; resolution: number };
  /** How much longer to wait for the page to stop scrolling. */
  settleMs: number;
}
const Backdrop = defineComponent<Backdrop>();

/** One picture of the backdrop. It goes once a newer one has covered it. */
const Sheet = defineComponent<{ backdrop: Backdrop }>();

function paintHaze(pen: Pen, smog: number, focus: Box, { x, y, width, height }: Box): void {
  const wash = (operation: GlobalCompositeOperation, colour: string, strength: number): void => {
    const gradient = pen.createLinearGradient(focus.x - focus.width / 2, 0, focus.x + focus.width * 1.5, 0);
    for (let stop = 0; stop <= 16; stop++) {
      gradient.addColorStop(stop / 16, `rgba(${colour},${strength * thicknessOf(smog, stop / 8 - 0.5)})`);
    }
    pen.globalCompositeOperation = operation;
    pen.fillStyle = gradient;
    pen.fillRect(x - 2, y - 2, width + 4, height + 4);
  };
  wash("saturation", "128,128,128", 0.66);
  wash("source-over", "146,122,150", 0.4);
}

function spawnSheet(battle: BattleScene, backdrop: Backdrop, smog: number): EntityId {
  const { layout, camera } = battle;
  const { x, y, width, height } = camera;
  const { focus } = layout;
  const resolution = battle.resolution();
  const place = {
    width,
    height,
    originX: -snap(battle, x),
    originY: -snap(battle, y),
    resolution: resolution * camera.zoom,
  };
  const texture = paintSheet(battle, place, (pen) => {
    backdrop.landscape(pen, camera);
    if (smog === 0) return;
    paintHaze(pen, smog, focus, camera);
    for (const [across, down, size] of BANKS) {
      if (thicknessOf(smog, across) > 0.3) stamp(pen, backdrop.clouds[size], focus.x + focus.width * across, down);
    }
  });
  const sheet = add(battle, spawnSprite(battle, battle.root, texture, { z: -1 }), Sheet, { backdrop });
  own(battle, sheet, texture);
  backdrop.painted = { x, y, width, height, sheet, smog, layout, resolution };
  return sheet;
}

/** Bakes a background. */
export function spawnBackdrop(scene: Scene, background: BackgroundId): EntityId {
  const landscape = bakeLandscape(scene, background);
  const clouds = [1.3, 2].map((scale) => bake(scene, { model: "cloud", scale, colours: { cloud: "#72668E" } }));
  return add(scene, spawnEntity(scene), Backdrop, { landscape, clouds, settleMs: 0 });
}

/** Paints the backdrop again when the page has changed, and cross-fades to each new amount of smog. */
export const backdropSystem = system(Backdrop, (battle: BattleScene, _, backdrop) => {
  const { camera, layout } = battle;
  const { painted } = backdrop;
  const smog = smogOf(battle.beat, battle.enemyMost);
  const hasSlid = painted?.x !== camera.x || painted.y !== camera.y;
  backdrop.settleMs = !hasSlid ? 0 : battle.isResized ? SETTLE_MS : backdrop.settleMs - battle.elapsedMs;
  const fits =
    painted?.width === camera.width &&
    painted.height === camera.height &&
    painted.resolution === battle.resolution() &&
    painted.layout.focus.width === layout.focus.width;
  if (!fits || (hasSlid && backdrop.settleMs <= 0)) spawnSheet(battle, backdrop, smog);
  else if (painted.smog !== smog) {
    const sheet = spawnSheet(battle, backdrop, smog);
    transformOf(battle, sheet).alpha = 0;
    void animate(battle, sheet, { alpha: 1 }, FADE_MS, linear);
  }
});

/** Frees each picture that the newest has covered. */
export const sheetSystem = system(Sheet, (scene: Scene, entity, { backdrop: { painted } }) => {
  if (painted && entity !== painted.sheet && transformOf(scene, painted.sheet).alpha === 1) destroy(scene, entity);
});

/** Whether the backdrop is fading, or waiting to be painted again. */
export const isChanging = (scene: Scene, backdrop: EntityId): boolean =>
  entitiesWith(scene, Sheet).length > 1 || get(scene, backdrop, Backdrop).settleMs > 0;
