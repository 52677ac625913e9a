import { add, addSystems, defineComponent, move, system } from "../../../systems/render";
import { confetti, sparkle } from "../../../systems/render/celebrate";
import { paintOval } from "../../../systems/render/shapes";
import type { Minigame, MinigameScene } from "../../scene";
import { burstOnCue, onCue } from "../../shared/cues";
import { spawnOnlooker, type Reactions } from "../../shared/onlooker";
import { rules } from "../rules";
import type { BiofilterWorld } from "../rules/world";
import { fishSystem, friendSystem, guestSystem, mudSystem, spawnPond } from "./pond";
import { dirtSystem, layerSystem, spawnTank } from "./tank";
import { rainbowSystem, spawnStreet, spawnValley } from "./valley";
import { dripSystem, dropSystem, splashSystem, waterSystem } from "./water";

const REACTIONS: Reactions = {
  wrong: { pose: "oops", durationMs: 2000 },
  muddy: { pose: "oops", durationMs: 2000 },
  right: { pose: "cheer" },
  cloudy: { pose: "cheer" },
  clear: { pose: "cheer", durationMs: Infinity },
};

/** Where the onlooker stands. An upright screen has no room beside the tank, and more in front of it. */
const BESIDE = { x: -470, y: 478 };
const IN_FRONT = { x: -270, y: 618 };

const Watcher = defineComponent();

const watcherSystem = system(Watcher, (scene, entity) => {
  const { x, y } = scene.camera.x > -540 ? IN_FRONT : BESIDE;
  move(scene, entity, x, y);
});

const particleCueSystem = onCue((scene, cue) => {
  if (cue.name === "right") sparkle(scene, cue);
  if (cue.name === "clear") confetti(scene, cue);
});

function buildScene(scene: MinigameScene<BiofilterWorld>): void {
  addSystems(
    scene,
    layerSystem,
    dirtSystem,
    waterSystem,
    dropSystem,
    dripSystem,
    splashSystem,
    mudSystem,
    friendSystem,
    guestSystem,
    fishSystem,
    rainbowSystem,
    watcherSystem,
    particleCueSystem,
  );
  spawnValley(scene);
  spawnPond(scene);
  spawnTank(scene);
  spawnStreet(scene);
  add(scene, spawnOnlooker(scene, BESIDE, REACTIONS), Watcher, {});
  const dust = { textures: [paintOval(scene, 22, 22, "#FFF8E7")], count: 12, speed: 330, spread: 190, grow: 0.3 };
  for (const name of ["right", "wrong"]) burstOnCue(scene, name, dust);
}

/** Build a Biofilter. */
export const minigame: Minigame<BiofilterWorld> = { rules, buildScene };
