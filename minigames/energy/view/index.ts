import { addSystems } from "../../../systems/render";
import { spawnCover, spawnGroup, spawnSprite } from "../../../systems/render/entities";
import { glide } from "../../../systems/render/motion";
import { bake, type Pen } from "../../../systems/render/textures";
import { confetti } from "../../../systems/render/celebrate";
import { paintRamp } from "../../../systems/render/shapes";
import { spawnLayers } from "../../../systems/scenery/backdrop";
import { flowerBeds, mountainRange, pineClumps } from "../../../systems/scenery/props";
import { spawnSky } from "../../../systems/scenery/sky";
import { spawnStars } from "../../../systems/scenery/stars";
import type { Minigame } from "../../scene";
import { bind, showWhile } from "../../shared/bindings";
import { burstOnCue, whenCued } from "../../shared/cues";
import { LOT, rules, STAGES_MS, type EnergyWorld } from "../rules";
import { spawnBlackout } from "./blackout";
import { cheererSystem, smogSpriteSystem, spawnSunrise, spawnVisitors } from "./morning";
import { offerSystem, plumeSystem, spawnPlants } from "./plants";
import { isClean, isDay, morningOf, moved, SLIDE, type TownScene } from "./story";
import { eyeSystem, lampSystem, sparkSystem, spawnTown, wheelSystem } from "./town";

const slideOf = (scene: TownScene): number => glide(moved(scene, 0, STAGES_MS.built)) * SLIDE;
const darknessOf = (scene: TownScene): number => (isDay(scene) ? 0 : 1 - morningOf(scene));
const smogOf = (scene: TownScene): number => (isClean(scene) ? 0 : morningOf(scene));

function laneMarks(pen: Pen, width: number): void {
  pen.fillStyle = "#FFF8E7";
  for (let x = 0; x < width; x += 60) pen.fillRect(x, 14, 30, 3);
}

function spawnLand(scene: TownScene): void {
  const land = bind(scene, spawnGroup(scene), "y", () => slideOf(scene));
  spawnLayers(scene, land, [
    // White turbines would be lost against snow.
    mountainRange(scene, 205, "#B3C4F2").filter(([, x]) => Math.abs(x - LOT.x) > 170),
    { top: 176, height: 84, colour: "#A5E08A", roll: 26 },
    { top: 280, height: 112, colour: "#6FD25E" },
    { top: 256, height: 30, colour: "#8F96C4", grain: 0.04, decorate: laneMarks },
    { edge: 386 },
    pineClumps(scene, 212, 0.8),
    flowerBeds(scene, 345, 1.7),
  ]);
  const lot = spawnSprite(scene, land, { model: "energy-lot", scale: 1.5 }, { x: LOT.x, y: LOT.y - 10 });
  showWhile(scene, lot, () => moved(scene, STAGES_MS.built - 100, 1) === 0);
}

function buildScene(scene: TownScene): void {
  const { root } = scene;
  addSystems(
    scene,
    lampSystem,
    eyeSystem,
    sparkSystem,
    wheelSystem,
    offerSystem,
    plumeSystem,
    cheererSystem,
    smogSpriteSystem,
  );
  spawnSky(scene, root, 300);
  spawnSunrise(scene);
  spawnLand(scene);
  const night = [
    spawnCover(scene, root, paintRamp(scene, ["#17155EF0", "#2A2490C0", "#1C2C9A98"])),
    spawnStars(scene, root, { x: 120, y: 20 }, 60),
  ];
  for (const part of night) bind(scene, part, "alpha", () => darknessOf(scene));
  bind(scene, spawnTown(scene), "y", () => slideOf(scene));
  const smog = spawnCover(scene, root, paintRamp(scene, ["#6F6474F0", "#8F8494A8", "#8F849460"]));
  bind(scene, smog, "alpha", () => smogOf(scene));
  spawnBlackout(scene);
  spawnPlants(scene);
  spawnVisitors(scene);
  const dust = bake(scene, { model: "puff", scale: 0.8, colours: { smoke: "#FFE9B5" } });
  burstOnCue(scene, "built", { textures: [dust], count: 12, speed: 300, spread: 200, grow: 1.6 }, -SLIDE);
  for (const x of [200, 560]) whenCued(scene, "clear", (_, { y }) => confetti(scene, { x, y: y + SLIDE }));
}

/** Clean Energy. */
export const minigame: Minigame<EnergyWorld> = { rules, buildScene };
