import { pick } from "../../../components/random";
import type { Scene } from "../../../systems/render";
import { spawnCover, spawnSprite } from "../../../systems/render/entities";
import { sway } from "../../../systems/render/motion";
import { paintGlow, paintOval, paintRamp } from "../../../systems/render/shapes";
import { spawnLayers } from "../../../systems/scenery/backdrop";
import { flowerBeds, mountainRange, pineClumps, sideOn, spawnProps } from "../../../systems/scenery/props";
import { VEILS, spawnSky } from "../../../systems/scenery/sky";
import { bakeFrames, spawnFlip } from "../../shared/loops";
import { FACE } from "../rules";

const SMOKY_SKY = ["#E08E5A", "#F7BE86", "#FFE3B0"];
const TREES = [sideOn("maple", 3), sideOn("aspen", 2.8), sideOn("blossom-tree", 2.4), sideOn("pine-2", 3)];
const NEIGHBOURS = [sideOn("raccoon", 2, 0), sideOn("beaver", 2, -20), sideOn("moose", 2, -20), sideOn("bear", 2, -20)];

/** A yard under wildfire smoke, with a far fire on one side and a bright room of clean air on the other. */
export function spawnOutdoors(scene: Scene): void {
  const { random, root } = scene;
  const side = pick(random, [-1, 1]);
  const at = (across: number): number => FACE.x + across * side;
  spawnSky(scene, root, 260, SMOKY_SKY);
  spawnSprite(scene, root, paintOval(scene, 76, 76, "#FF4B26"), { x: at(250), y: 40 });
  spawnProps(scene, root, mountainRange(scene, 250, "#B79CC4"));
  const plume = { model: "plume", scale: 1.5, yaw: side > 0 ? 0 : 180, colours: { smoke: "#59536B", thin: "#B49488" } };
  const column = spawnSprite(scene, root, plume, { x: at(-330), y: 225 });
  for (const field of ["scaleX", "scaleY"] as const) sway(scene, column, field, 0.03, 3000);
  const textures = bakeFrames(scene, { model: "fire", pitch: 10, scale: 1.1 }, ["plain", "flicker"]);
  [-365, -330, -298].map(at).forEach((x, index) => {
    spawnFlip(scene, root, { textures, periodMs: 800, phase: x / 90 }, { x, y: 250 - (index % 2) * 8 });
  });
  spawnLayers(scene, root, [
    { top: 222, height: 100, colour: "#B5D67E", roll: 30 },
    { top: 292, height: 320, colour: "#86D957", roll: 16 },
    { edge: 606 },
    [
      ...pineClumps(scene, 272, 1),
      ...flowerBeds(scene, 548, 2),
      [pick(random, TREES), at(-520), 400],
      [pick(random, TREES), at(-610), 430],
      [pick(random, TREES), at(680), 440],
      [pick(random, NEIGHBOURS), at(-420), 450],
    ],
  ]);
  const smoke = ["A0", "70", "30"].map((alpha) => VEILS.wildfire + alpha);
  spawnCover(scene, root, paintRamp(scene, smoke));
  spawnSprite(scene, root, paintGlow(scene, "#FFF8E7"), { x: at(470), y: 290, scaleX: 2.6, scaleY: 2.1 });
  spawnSprite(
    scene,
    root,
    { model: "shelter", scale: 2.2, pitch: 12, yaw: -14 * side, shadow: true },
    { x: at(470), y: 365 },
  );
}
