import { addSystems, bake } from "../../../systems/render";
import { confetti, sparkle } from "../../../systems/render/celebrate";
import type { Minigame, MinigameScene } from "../../scene";
import { burstOnCue, onCue } from "../../shared/cues";
import { slideLayers } from "../../shared/parallax";
import { rules } from "../rules";
import type { TransitWorld } from "../rules/state";
import { jamSystem, spawnJam } from "./jam";
import { commuterSystem, roadsideSystem, spawnRoadside, warningSystem } from "./roadside";
import { distanceOf, propSystem, smogSystem, spawnStreet } from "./street";
import { bounceSystem, spawnVehicle, vehicleSystem } from "./vehicle";

const parallaxSystem = slideLayers(distanceOf);

const particleCueSystem = onCue((scene, cue) => {
  if (cue.name === "board" || cue.name === "arrive") sparkle(scene, cue);
  if (cue.name === "arrive") confetti(scene, cue);
});

function buildScene(scene: MinigameScene<TransitWorld>): void {
  addSystems(
    scene,
    parallaxSystem,
    smogSystem,
    propSystem,
    jamSystem,
    roadsideSystem,
    warningSystem,
    commuterSystem,
    bounceSystem,
    vehicleSystem,
    particleCueSystem,
  );
  spawnStreet(scene);
  spawnJam(scene);
  spawnVehicle(scene, spawnRoadside(scene));
  const textures = [bake(scene, { model: "puff", scale: 0.6, colours: { smoke: "#FFFFFF" } })];
  for (const name of ["change", "stop"])
    burstOnCue(scene, name, { textures, count: 8, speed: 380, lifeMs: 380, grow: 0.3 });
}

/** Take Transit. */
export const minigame: Minigame<TransitWorld> = { rules, buildScene };
