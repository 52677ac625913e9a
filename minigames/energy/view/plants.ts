import { add, defineComponent, type EntityId, get, type Point, type Scene, system } from "../../../systems/render";
import { fade, move, scale, setTexture, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { Fountain, glide, spawnEmitter, spawnFountain, thereAndBack, wave } from "../../../systems/render/motion";
import { bake, paint, type Pen, type Texture } from "../../../systems/render/textures";
import { CENTRE } from "../../../systems/render/shapes";
import { bakeFrames } from "../../shared/loops";
import { block } from "../../shared/painting";
import { isOver } from "../../world";
import { cardOf, LOT, plantsOf, STAGES_MS, type Source } from "../rules";
import { faded, moved, SLIDE, type TownScene } from "./story";

const POSES = ["plain", "spin-1", "spin-2", "spin-3"];
const POSE_MS = 130;
const PUFF_EVERY_MS = 130;
const BUILT_SCALE = 1.6;
const ON_CARD = 0.7;
const CARD_COLOURS = ["#A9E4FF", "#FFE9A0", "#DCCBFF"];

/** The top of each chimney in its model. They all stand at the same place on the plot. */
const CHIMNEY_HEIGHTS: Partial<Record<Source, number>> = { coal: 96, oil: 88, diesel: 78 };
const CHIMNEY_X = -40;

const Offer = defineComponent<{ plant: EntityId; home: Point; card: EntityId; poses: Texture[]; runningMs: number }>();
const Plume = defineComponent<{ billows: EntityId }>();

function paintCard(pen: Pen, width: number, height: number, colour: string): void {
  block(pen, "#E3CFA3", 0, 7, width, height, 22);
  block(pen, "#FFFFFF", 0, 0, width, height, 22);
  block(pen, colour, 7, 7, width - 14, height - 14, 15);
}

function spawnPlume(scene: Scene): void {
  const plume = spawnSprite(
    scene,
    scene.root,
    { model: "plume", scale: 1.15 },
    { x: LOT.x + CHIMNEY_X * BUILT_SCALE, visible: false },
  );
  const textures = ["#3A3548", "#59536B"].map((smoke) =>
    bake(scene, { model: "puff", scale: 1.8, colours: { smoke } }),
  );
  const billow = { textures, count: 1, speed: 230, angle: -24, spread: 34, lifeMs: 3800, grow: 1.7, spin: 0.05 };
  add(scene, plume, Plume, { billows: spawnFountain(scene, LOT, billow, Infinity, spawnEmitter(scene, scene.root)) });
}

/** The three plants on their cards, all smokeless. */
export function spawnPlants(scene: TownScene): void {
  spawnPlume(scene);
  const [cards, plants] = [spawnGroup(scene), spawnGroup(scene)];
  plantsOf(scene.world).forEach((plant, slot) => {
    const { x, y, width, height } = cardOf(slot);
    // A card is smaller than its button, so that the focus ring stands clear of it.
    const [across, down] = [width - 12, height - 18];
    const face = paint(scene, across, down + 7, (pen) => paintCard(pen, across, down, CARD_COLOURS[slot]), CENTRE);
    const home = { x: x + width / 2, y: y + height - 46 };
    const card = spawnSprite(scene, cards, face, { x: home.x, y: y + height / 2 });
    const model = `energy-${scene.world.components.Plant.source[plant]}`;
    const poses = bakeFrames(scene, { model, scale: BUILT_SCALE }, POSES);
    add(scene, spawnSprite(scene, plants, poses[0]), Offer, { plant, home, card, poses, runningMs: 0 });
  });
}

/** Has the chosen plant leap to the lot and start up, while the others fade. */
export const offerSystem = system(Offer, (scene: TownScene, entity, offer) => {
  const { Plant, Town } = scene.world.components;
  const { plant, home, card, poses } = offer;
  const chosen = Town.plant[scene.world.round];
  const leap = moved(scene, 0, STAGES_MS.built);
  const along = plant === chosen ? glide(leap) : 0;
  const squash = plant === chosen ? thereAndBack(moved(scene, STAGES_MS.built, 260)) * 0.14 : 0;
  const size = ON_CARD + (1 - ON_CARD) * along;
  const lift = thereAndBack(along) * 170 - wave(scene, 2400, plant / 3) * 3 * (1 - leap);
  const alpha = chosen === null && isOver(scene.world) && !Plant.clean[plant] ? 0.25 : 1 - faded(scene, 0, 350);
  fade(scene, card, alpha);
  fade(scene, entity, plant === chosen ? 1 : alpha);
  move(scene, entity, home.x + (LOT.x - home.x) * along, home.y + (LOT.y + SLIDE - home.y) * along - lift);
  scale(scene, entity, size * (1 + squash), size * (1 - squash));
  if (along === 1) offer.runningMs += scene.idleMs;
  setTexture(scene, entity, poses[scene.isStill() ? 0 : Math.floor(offer.runningMs / POSE_MS) % POSES.length]);
});

/** Grows the smoke of a chosen plant that has a chimney. */
export const plumeSystem = system(Plume, (scene: TownScene, entity, { billows }) => {
  const { Plant, Town } = scene.world.components;
  const chosen = Town.plant[scene.world.round];
  const height = chosen !== null && CHIMNEY_HEIGHTS[Plant.source[chosen]];
  if (!height) return;
  const grown = moved(scene, STAGES_MS.powered, 600);
  const plume = transformOf(scene, entity);
  const fountain = get(scene, billows, Fountain);
  plume.y = LOT.y + SLIDE - height * BUILT_SCALE;
  plume.visible = grown > 0;
  scale(scene, entity, grown * (1 + wave(scene, 900) * 0.03));
  fountain.x = plume.x + 70;
  fountain.y = plume.y - 110;
  fountain.everyMs = grown < 0.8 ? Infinity : PUFF_EVERY_MS;
});
