import { query } from "bitecs";
import { nextBetween } from "../../../components/random";
import { add, defineComponent, type EntityId, type Point, system } from "../../../systems/render";
import { fade, move, spawnSprite, transformOf } from "../../../systems/render/entities";
import { sway, tween, wave } from "../../../systems/render/motion";
import type { MinigameScene } from "../../scene";
import { reactTo } from "../../shared/cues";
import { bakeFrames, spawnFlip } from "../../shared/loops";
import { FOOT_Y, type TreesWorld } from "../rules";

const LOOKS = {
  rabbit: { model: "trees-rabbit", scale: 1.6 },
  fox: { model: "trees-fox", scale: 2 },
  moose: { model: "moose", scale: 2.8, yaw: -25 },
  bear: { model: "bear", scale: 2.2 },
  raccoon: { model: "raccoon", scale: 2.1 },
  beaver: { model: "beaver", scale: 2.1 },
};
const HOMES_X = [130, -85, 245, 25, -385, 380];
const ROOSTS_X = [-210, 220, -400, 420, 0, -560];
const FEATHERS = ["#FF4B3A", "#2F8DF5", "#FFD21F"];
const ARRIVAL_MS = 900;

/** On a bird, which comes with an animal on foot. `arrived` runs from 0 to 1. */
const Guest = defineComponent<{ visitor: EntityId; animal: EntityId; roost: Point; side: number; arrived: number }>();

/** The animals that wait to move in as the forest grows: one on foot and one bird for each visit. */
export function spawnWildlife(scene: MinigameScene<TreesWorld>, standing: EntityId): void {
  const { Visitor } = scene.world.components;
  query(scene.world, [Visitor]).forEach((visitor, turn) => {
    const [side, phase] = [HOMES_X[turn] < 0 ? -1 : 1, visitor / 6];
    const home = { x: HOMES_X[turn], y: FOOT_Y + (turn % 2) * 16 - 4, z: FOOT_Y + 60 + turn, scaleX: -side, alpha: 0 };
    const animal = spawnSprite(scene, standing, { ...LOOKS[Visitor.kind[visitor]], pitch: 14, shadow: true }, home);
    sway(scene, animal, "scaleY", 0.025, 1500, phase);
    const colours = { feather: FEATHERS[turn % FEATHERS.length] };
    const textures = bakeFrames(scene, { model: "trees-bird", colours, scale: 1.7 }, ["plain", "flap"]);
    const bird = spawnFlip(scene, scene.root, { textures, periodMs: 360, phase }, { alpha: 0 });
    const roost = { x: ROOSTS_X[turn], y: nextBetween(scene.random, 30, 130) };
    add(scene, bird, Guest, { visitor, animal, roost, side, arrived: 0 });
  });
}

/** Has a visit's animal hop in, and its bird fly in. */
export const welcomeSystem = reactTo("visit", Guest, (scene, bird, guest, cue) => {
  if (guest.visitor !== cue.entity) return;
  const { animal, side } = guest;
  const { x, y } = transformOf(scene, animal);
  tween(scene, bird, ARRIVAL_MS, (way) => {
    guest.arrived = way;
    fade(scene, bird, way * 8);
    fade(scene, animal, way * 8);
    move(scene, animal, x + side * 420 * (1 - way), y - Math.abs(Math.sin(way * Math.PI * 4)) * 26);
  });
});

/** Has each bird circle its roost. */
export const birdSystem = system(Guest, (scene, entity, { visitor, roost, side, arrived }) => {
  const bird = transformOf(scene, entity);
  const phase = visitor / 6;
  bird.x = roost.x - side * 600 * (1 - arrived) + wave(scene, 5200, phase) * 90;
  bird.y = roost.y - 120 * (1 - arrived) + wave(scene, 1700, phase) * 14;
  bird.scaleX = arrived < 1 ? side : Math.sign(wave(scene, 5200, phase + 0.25)) || side;
});
