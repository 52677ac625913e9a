import { pick } from "../../../components/random";
import { add, addSystems, defineComponent } from "../../../systems/render";
import { setTexture, spawnSprite, transformOf } from "../../../systems/render/entities";
import { sway, thereAndBack, tween } from "../../../systems/render/motion";
import { bake, bakePoses, type Texture } from "../../../systems/render/textures";
import { paintIcon } from "../../../systems/render/shapes";
import type { Minigame, MinigameScene } from "../../scene";
import { burstOnCue, reactTo } from "../../shared/cues";
import { rules } from "../rules";
import { SPRITE_COUNT, type CleanAirWorld } from "../rules/state";
import { cleanerSystem, gulpSystem, spawnCleaner, spawnWind } from "./cleaner";
import { reviveSystem, spawnFurniture } from "./furniture";
import { gangSystem, spawnGang } from "./gang";
import { spawnHouse } from "./house";
import type { RoomScene } from "./scene";

const HERO = { x: 178, y: 478 };

const Hero = defineComponent<Record<"oops" | "plain" | "cheer", Texture>>();

function spawnHero(scene: RoomScene, side: number): void {
  const poses = bakePoses(scene, { model: scene.hero, scale: 1.25, shadow: true }, ["oops", "plain", "cheer"]);
  const hero = spawnSprite(scene, scene.root, poses.oops, { x: HERO.x * side, y: HERO.y, scaleX: -side });
  add(scene, sway(scene, hero, "scaleY", 0.015, 2000), Hero, poses);
}

const heroSystem = reactTo("gulp", Hero, (scene: RoomScene, entity, { oops, plain, cheer }) => {
  const hero = transformOf(scene, entity);
  setTexture(scene, entity, scene.swallowed === SPRITE_COUNT ? cheer : scene.swallowed < 3 ? oops : plain);
  tween(scene, entity, 260, (height) => void (hero.y = HERO.y - height * 12), thereAndBack);
});

function buildScene(empty: MinigameScene<CleanAirWorld>): void {
  const scene: RoomScene = Object.assign(empty, { swallowed: 0 });
  const side = pick(scene.random, [-1, 1]);
  addSystems(scene, gulpSystem, reviveSystem, heroSystem, cleanerSystem, gangSystem);
  spawnHouse(scene);
  spawnFurniture(scene, side);
  spawnHero(scene, side);
  spawnWind(scene);
  spawnGang(scene);
  spawnCleaner(scene);
  const gusts = { textures: [paintIcon(scene, "wind", 40, "#FFFFFF")], count: 4, speed: 260, lifeMs: 420, grow: 1.3 };
  const soot = bake(scene, { model: "puff", scale: 0.5, colours: { smoke: "#8A8498" } });
  burstOnCue(scene, "gust", gusts);
  burstOnCue(scene, "stroke", { ...gusts, count: 1, speed: 40 });
  burstOnCue(scene, "catch", { textures: [soot], count: 7, speed: 240, lifeMs: 520, grow: 0.3 });
}

/** Clean the Air. */
export const minigame: Minigame<CleanAirWorld> = { rules, buildScene };
