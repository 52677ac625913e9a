import { Container } from "pixi.js";
import type { Pen, Studio } from "../contract";
import { glide, thereAndBack, type Tweens } from "../kit/motion";
import { createParticles } from "../kit/particles";
import { CENTRE, place } from "../kit/shapes";
import { isOver } from "../world";
import { cardOf, LOT, plantsOf, STAGES_MS, type EnergyWorld, type Source } from "./rules";
import { SLIDE, type Story } from "./story";

const POSES = ["plain", "spin-1", "spin-2", "spin-3"];
const POSE_MS = 130;
const PUFF_EVERY_MS = 130;
const BUILT_SCALE = 1.6;
const ON_CARD = 0.7;
const CARD_COLOURS = ["#A9E4FF", "#FFE9A0", "#DCCBFF"];

/** The top of each chimney in its model. They all stand at the same place on the plot. */
const CHIMNEY_HEIGHTS: Partial<Record<Source, number>> = { coal: 96, oil: 88, diesel: 78 };
const CHIMNEY_X = -40;

function paintCard(pen: Pen, width: number, height: number, colour: string): void {
  const layers = [
    ["#E3CFA3", 0, 7],
    ["#FFFFFF", 0, 0],
    [colour, 7, 0],
  ] as const;
  for (const [fill, inset, drop] of layers) {
    pen.beginPath();
    pen.roundRect(inset, inset + drop, width - inset * 2, height - inset * 2, 22 - inset);
    pen.fillStyle = fill;
    pen.fill();
  }
}

/** The three plants on their cards, all smokeless until the chosen one leaps to the lot and starts up. */
export async function createPlants(
  world: EnergyWorld,
  studio: Studio,
  tweens: Tweens,
  story: Story,
): Promise<{ root: Container; frame(elapsedMs: number): void }> {
  const { Plant, Town } = world.components;
  const bakePoses = (entity: number) =>
    Promise.all(
      POSES.map((pose) => studio.bake({ model: `energy-${Plant.source[entity]}`, pose, scale: BUILT_SCALE })),
    );
  const [looks, puffs] = await Promise.all([
    Promise.all(plantsOf(world).map(bakePoses)),
    Promise.all(["#3A3548", "#59536B"].map((smoke) => studio.bake({ model: "puff", scale: 1.8, colours: { smoke } }))),
  ]);
  const root = new Container();
  const smoke = createParticles(studio);
  const plume = place(root, await studio.bake({ model: "plume", scale: 1.15 }));
  root.addChild(smoke.root);
  const offers = plantsOf(world).map((entity, slot) => {
    const { x, y, width, height } = cardOf(slot);
    // A card is smaller than its button, so that the focus ring stands clear of it.
    const [across, down] = [width - 12, height - 18];
    const face = studio.paint(across, down + 7, (pen) => paintCard(pen, across, down, CARD_COLOURS[slot]), CENTRE);
    const home = { x: x + width / 2, y: y + height - 46 };
    return { entity, home, card: place(root, face, home.x, y + height / 2), poses: looks[slot] };
  });
  const plants = offers.map((offer) => ({ ...offer, sprite: place(root, offer.poses[0]) }));
  const billow = { textures: puffs, count: 1, speed: 230, angle: -24, spread: 34, lifeMs: 3800, grow: 1.7, spin: 0.05 };
  const plumeTop = { x: 0, y: 0 };
  let sincePuffMs = 0;
  let runningMs = 0;

  function smokeFrom(height: number, elapsedMs: number): void {
    const grown = story.move(STAGES_MS.powered, 600);
    plume.position.set(LOT.x + CHIMNEY_X * BUILT_SCALE, LOT.y + SLIDE - height * BUILT_SCALE);
    plume.scale.set(grown * (1 + tweens.wave(900) * 0.03));
    plume.visible = grown > 0;
    if (grown < 0.8 || (sincePuffMs += elapsedMs) < PUFF_EVERY_MS) return;
    sincePuffMs = 0;
    plumeTop.x = plume.x + 70;
    plumeTop.y = plume.y - 110;
    smoke.burst(plumeTop, billow);
  }

  function frame(elapsedMs: number): void {
    const chosen = Town.plant[world.round];
    const leap = story.move(0, STAGES_MS.built);
    const ranOut = chosen === null && isOver(world);
    const gone = story.fade(0, 350);
    plume.visible = false;
    smoke.frame(elapsedMs);
    for (let at = 0; at < plants.length; at++) {
      const { entity, home, card, sprite, poses } = plants[at];
      const along = entity === chosen ? glide(leap) : 0;
      const squash = entity === chosen ? thereAndBack(story.move(STAGES_MS.built, 260)) * 0.14 : 0;
      const size = ON_CARD + (1 - ON_CARD) * along;
      const bob = tweens.wave(2400, entity / 3) * 3 * (1 - leap);
      card.alpha = ranOut && !Plant.clean[entity] ? 0.25 : 1 - gone;
      sprite.alpha = entity === chosen ? 1 : card.alpha;
      sprite.x = home.x + (LOT.x - home.x) * along;
      sprite.y = home.y + (LOT.y + SLIDE - home.y) * along - thereAndBack(along) * 170 + bob;
      sprite.scale.set(size * (1 + squash), size * (1 - squash));
      if (entity !== chosen || leap < 1) continue;
      sprite.texture = poses[studio.isStill() ? 0 : Math.floor((runningMs += elapsedMs) / POSE_MS) % POSES.length];
      const height = CHIMNEY_HEIGHTS[Plant.source[entity]];
      if (height) smokeFrom(height, elapsedMs);
    }
  }

  return { root, frame };
}
