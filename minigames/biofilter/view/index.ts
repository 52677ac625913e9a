import { addSystems } from "../../../systems/render";
import { confetti, sparkle } from "../../../systems/render/celebrate";
import { paintOval } from "../../../systems/render/shapes";
import type { Minigame, MinigameScene } from "../../scene";
import { bind } from "../../shared/bindings";
import { burstOnCue, whenCued } from "../../shared/cues";
import { spawnOnlooker, type Reactions } from "../../shared/onlooker";
import { rules } from "../rules";
import type { BiofilterWorld } from "../rules/world";
import { fishSystem, friendSystem, guestSystem, spawnPond } from "./pond";
import { dirtSystem, layerSystem, spawnTank } from "./tank";
import { rainbowSystem, spawnStreet, spawnValley } from "./valley";
import { dropSystem, splashSystem, waterSystem } from "./water";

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

function buildScene(scene: MinigameScene<BiofilterWorld>): void {
  addSystems(
    scene,
    layerSystem,
    dirtSystem,
    waterSystem,
    dropSystem,
    splashSystem,
    friendSystem,
    guestSystem,
    fishSystem,
    rainbowSystem,
  );
  spawnValley(scene);
  spawnPond(scene);
  spawnTank(scene);
  spawnStreet(scene);
  const onlooker = spawnOnlooker(scene, BESIDE, REACTIONS);
  for (const axis of ["x", "y"] as const)
    bind(scene, onlooker, axis, () => (scene.camera.x > -540 ? IN_FRONT : BESIDE)[axis]);
  const dust = { textures: [paintOval(scene, 22, 22, "#FFF8E7")], count: 12, speed: 330, spread: 190, grow: 0.3 };
  for (const name of ["right", "wrong"]) burstOnCue(scene, name, dust);
  whenCued(scene, "right", sparkle);
  whenCued(scene, "clear", confetti);
}

/** Build a Biofilter. */
export const minigame: Minigame<BiofilterWorld> = { rules, buildScene };
