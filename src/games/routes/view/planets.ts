import { nextBetween } from "../../../../components/random";
import { isAmong, PICKUPS } from "../../../../content/route-vocabulary";
import { add, defineComponent, type EntityId, get, once, type Scene, system } from "../../../../systems/render";
import { fade, scale, setTexture, setVisible, spawnGroup, spawnSprite } from "../../../../systems/render/entities";
import { linear, pop, sway, thereAndBack, tween, wave } from "../../../../systems/render/motion";
import { bake, type Texture } from "../../../../systems/render/textures";
import { paintGlow, paintTinted } from "../../../../systems/render/shapes";
import { countOf, phaseOf, placeOf, planetIs, type RouteWorld } from "../rules/world";
import type { Layout } from "./layout";
import { modelOf } from "./look";

const BLINK_ABOVE = 0.997;

/** Where each puff of fog lies, and its width. One below 0 is mirrored. */
const FOG_PUFFS = [
  { x: -22, y: 12, width: 0.8, tint: "#8F93D6" },
  { x: 26, y: 30, width: -0.9, tint: "#A9ADE8" },
  { x: -6, y: 60, width: 1, tint: "#C6C9F7" },
];

const Planet = defineComponent<{
  at: number;
  /** Where it is in its idle loops, so that no two planets move together. */
  phase: number;
  blinks: boolean;
  faces: Record<"plain" | "blink" | "cheer" | "oops", Texture>;
  mood: Texture | undefined;
  parts: Record<"globe" | "halo" | "body" | "pickup" | "fog", EntityId>;
}>();

/** A part that pops in and shrinks away. */
const Popping = defineComponent<{ isThere: boolean }>();

function popTo(scene: Scene, part: EntityId, isThere: boolean): void {
  const popping = get(scene, part, Popping);
  if (popping.isThere === isThere) return;
  popping.isThere = isThere;
  void tween(scene, part, 380, (done) => scale(scene, part, popping.isThere ? pop(done) : 1 - done * done), linear);
}

function paintFog(scene: Scene): Texture[] {
  return FOG_PUFFS.map(({ tint }) => paintTinted(scene, bake(scene, { model: "cloud" }), tint));
}

function spawnFog(scene: Scene, fog: EntityId): void {
  const between = (least: number, most: number) => nextBetween(scene.random, least, most);
  FOG_PUFFS.forEach(({ x, y, width }, puff) =>
    spawnSprite(scene, fog, once(scene, paintFog)[puff], {
      x: x + between(-14, 14),
      y,
      scaleX: width * between(1.25, 1.6),
      scaleY: Math.abs(width) * between(1.5, 2),
    }),
  );
}

/** A planet, with what it holds and the fog over it. */
export function spawnPlanet(scene: Scene, world: RouteWorld, { points, pickup: offset }: Layout, at: number): EntityId {
  const { has } = world.level.planets[at];
  const [isSmog, isGoal, isFogged] = [has === "smog", has === "goal", planetIs(world, at, "Fogged")];
  const phase = at * 0.37;
  const planet = spawnGroup(scene, scene.root, points[at]);
  const spawnPart = (isThere: boolean, place = {}) =>
    add(scene, spawnGroup(scene, planet, { ...place, scale: Number(isThere) }), Popping, { isThere });
  const [globe, pickup, fog] = [spawnPart(!isFogged), spawnPart(!isFogged, offset), spawnPart(isFogged)];

  const glow = paintGlow(scene, isGoal ? "#FFC933" : "#9FC4FF");
  const halo = spawnSprite(scene, globe, glow, isGoal ? { scale: 1.7, alpha: 0.4 } : { scale: 1.05, alpha: 0.16 });
  const body = spawnSprite(scene, globe, null, { y: isSmog ? 72 : 0 });
  const held = has === "star" ? { model: "star", scale: 2.3 } : { model: `pickup-${has}`, scale: 1.1 };
  if (isAmong(PICKUPS, has)) spawnSprite(scene, pickup, { ...held, outline: 3 });
  if (world.level.fog) spawnFog(scene, fog);
  sway(scene, halo, "alpha", 0.05, 2400, phase);
  sway(scene, globe, "rotation", 0.05, 6000, phase);
  sway(scene, pickup, "y", 4, 1700, phase);
  sway(scene, fog, "x", 7, 7000, phase);

  const shot = { model: modelOf(world.level, at), ...(isSmog && { scale: 2.1, outline: 2.5 }) };
  const [plain, blink, cheer, oops] = ["plain", "blink", "cheer", isSmog ? "giggle" : "oops"].map((pose) =>
    bake(scene, { ...shot, pose }),
  );
  const [faces, parts] = [
    { plain, blink, cheer, oops },
    { globe, halo, body, pickup, fog },
  ];
  return add(scene, planet, Planet, { at, phase, blinks: !isGoal, faces, mood: undefined, parts });
}

/** Catches a planet up with the world. A goal sleeps until every star is caught, and any planet feels for the probe. */
export function showPlanet(scene: Scene, world: RouteWorld, entity: EntityId): void {
  const planet = get(scene, entity, Planet);
  const { at, faces, parts } = planet;
  const { has } = world.level.planets[at];
  const [isFogged, isTaken] = [planetIs(world, at, "Fogged"), planetIs(world, at, "Taken")];
  const isAsleep = has === "goal" && countOf(world, "star").left > 0;
  const isStranding = phaseOf(world) === "stuck" && placeOf(world) === at;
  popTo(scene, parts.fog, isFogged);
  popTo(scene, parts.globe, !isFogged);
  popTo(scene, parts.pickup, !isFogged && !isTaken);
  planet.mood = isAsleep ? faces.blink : phaseOf(world) === "won" ? faces.cheer : isStranding ? faces.oops : undefined;
  setVisible(scene, parts.halo, !isAsleep && has !== "smog");
  // Cleared smog leaves a ghost, so that its arrows still meet somewhere.
  fade(scene, parts.body, has === "smog" && isTaken ? 0.16 : 1);
}

/** Squashes a planet, as the probe lands. */
export function bumpPlanet(scene: Scene, entity: EntityId): void {
  const { body } = get(scene, entity, Planet).parts;
  void tween(scene, body, 280, (depth) => scale(scene, body, 1 + depth * 0.1, 1 - depth * 0.12), thereAndBack);
}

/** Shows each planet's mood. One that has none blinks now and then. */
export const faceSystem = system(Planet, (scene: Scene, _, { phase, blinks, faces, mood, parts }) => {
  const isBlinking = blinks && wave(scene, 5200, phase) > BLINK_ABOVE;
  setTexture(scene, parts.body, mood ?? (isBlinking ? faces.blink : faces.plain));
});
