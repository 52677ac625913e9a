import { pick } from "../../../components/random";
import { addSystems, once, type Scene } from "../../../systems/render";
import { spawnCover } from "../../../systems/render/entities";
import { confetti } from "../../../systems/render/celebrate";
import { paintRamp } from "../../../systems/render/shapes";
import { spawnLayers } from "../../../systems/scenery/backdrop";
import { flowerBeds, mountainRange, pineClumps, sideOn, type Prop } from "../../../systems/scenery/props";
import { spawnSky } from "../../../systems/scenery/sky";
import { spawnStars } from "../../../systems/scenery/stars";
import type { Minigame, MinigameScene } from "../../scene";
import { isOver } from "../../world";
import { WASTE_LIMIT, rules } from "../rules";
import { wasteOf, type LightsWorld } from "../rules/house";
import { lampSystem, spawnLamps, spawnRooms, swingSystem } from "./rooms";
import { HOUSE, spawnLadders, spawnShell } from "./shell";
import { perchSystem, plumeSystem, spawnSmog, spawnSmogSprites, spawnStation } from "./smoke";
import { spawnWalkers, walkerSystem } from "./walkers";

const DUSK = ["#3A32A0", "#9A62CC", "#FF9C7A", "#FFD38A"];
const TREES = [sideOn("maple", 3.4), sideOn("blossom-tree", 2.7), sideOn("aspen", 3)];
const PROWLERS = [sideOn("raccoon", 1.7, 0), sideOn("beaver", 1.6, -20), sideOn("moose", 1.7, -20)];

function spawnGarden(scene: Scene): void {
  const { random } = scene;
  const peaks = mountainRange(scene, 260, "#9A8AD8");
  const garden: Prop[] = [
    ...pineClumps(scene, 272, 0.9),
    ...flowerBeds(scene, 412, 1.6),
    [pick(random, TREES), -170, 356],
    [sideOn("pine-2", 3), -275, 370],
    [pick(random, PROWLERS), -84, 380],
  ];
  spawnSky(scene, scene.root, 230, DUSK, random);
  spawnLayers(scene, scene.root, [
    peaks,
    { top: 232, height: 110, colour: "#8FD08A", roll: 26 },
    { top: 326, height: 120, colour: "#54C46A", roll: 12 },
    { edge: 440, lip: "#54C46A" },
    garden,
  ]);
}

function cheer(scene: Scene): void {
  for (const x of [120, HOUSE.width - 120]) confetti(scene, { x, y: 220 });
}

function endingSystem(scene: MinigameScene<LightsWorld>): void {
  if (isOver(scene.world) && wasteOf(scene.world) < WASTE_LIMIT) once(scene, cheer);
}

function buildScene(scene: MinigameScene<LightsWorld>): void {
  addSystems(scene, swingSystem, lampSystem, walkerSystem, plumeSystem, perchSystem, endingSystem);
  spawnGarden(scene);
  spawnStation(scene);
  spawnCover(scene, scene.root, paintRamp(scene, ["#2A249050", "#2A249028", "#2A249060"]));
  spawnStars(scene, scene.root, { x: -150, y: -10 }, 20);
  spawnSmog(scene);
  spawnRooms(scene);
  spawnLadders(scene);
  spawnLamps(scene);
  spawnWalkers(scene);
  spawnShell(scene);
  spawnSmogSprites(scene);
}

/** Lights Out. */
export const minigame: Minigame<LightsWorld> = { rules, buildScene };
