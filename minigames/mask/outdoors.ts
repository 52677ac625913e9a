import { Container } from "pixi.js";
import { pick } from "../../components/random";
import type { Box, Studio } from "../contract";
import { createBand, createCliff } from "../kit/land";
import type { Tweens } from "../kit/motion";
import { flowerBeds, mountainRange, pineClumps, sideOn, standProps } from "../kit/props";
import { paintGlow, paintOval, place } from "../kit/shapes";
import { createSky, VEILS } from "../kit/sky";
import { createVeil } from "../kit/veil";
import { FACE } from "./rules";

const SMOKY_SKY = ["#E08E5A", "#F7BE86", "#FFE3B0"];
const TREES = [sideOn("maple", 3), sideOn("aspen", 2.8), sideOn("blossom-tree", 2.4), sideOn("pine-2", 3)];
const NEIGHBOURS = [sideOn("raccoon", 2, 0), sideOn("beaver", 2, -20), sideOn("moose", 2, -20), sideOn("bear", 2, -20)];

/** A yard under wildfire smoke, with a far fire on one side and a bright room of clean air on the other. */
export async function createOutdoors(
  studio: Studio,
  tweens: Tweens,
): Promise<{ root: Container; resize(visible: Box): void; frame(elapsedMs: number): void }> {
  const { random } = studio;
  const side = pick(random, [-1, 1]);
  const at = (across: number): number => FACE.x + across * side;
  const [sky, peaks, yard, indoors, plume, ...flames] = await Promise.all([
    createSky(studio, 260, SMOKY_SKY),
    standProps(studio, mountainRange(studio, 250, "#B79CC4")),
    standProps(studio, [
      ...pineClumps(studio, 272, 1),
      ...flowerBeds(studio, 548, 2),
      [pick(random, TREES), at(-520), 400],
      [pick(random, TREES), at(-610), 430],
      [pick(random, TREES), at(680), 440],
      [pick(random, NEIGHBOURS), at(-420), 450],
    ]),
    studio.bake({ model: "shelter", scale: 2.2, pitch: 12, yaw: -14 * side, shadow: true }),
    studio.bake({
      model: "plume",
      scale: 1.5,
      yaw: side > 0 ? 0 : 180,
      colours: { smoke: "#59536B", thin: "#B49488" },
    }),
    ...["plain", "flicker"].map((pose) => studio.bake({ model: "fire", pose, pitch: 10, scale: 1.1 })),
  ]);
  const bands = [
    createBand(studio, { top: 222, height: 100, colour: "#B5D67E", roll: 30 }),
    createBand(studio, { top: 292, height: 320, colour: "#86D957", roll: 16 }),
    createCliff(studio, 606),
  ];
  const smoke = createVeil(
    studio,
    ["A0", "70", "30"].map((alpha) => VEILS.wildfire + alpha),
  );
  const root = new Container({ children: [sky.root] });
  place(root, paintOval(studio, 76, 76, "#FF4B26"), at(250), 40);
  root.addChild(peaks);
  const column = place(root, plume, at(-330), 225);
  const fires = [-365, -330, -298].map((across, index) => place(root, flames[0], at(across), 250 - (index % 2) * 8));
  root.addChild(...bands.map((band) => band.root), yard, smoke.root);
  place(root, paintGlow(studio, "#FFF8E7"), at(470), 290).scale.set(2.6, 2.1);
  place(root, indoors, at(470), 365);

  return {
    root,
    resize(visible) {
      for (const layer of [sky, smoke, ...bands]) layer.resize(visible);
    },
    frame(elapsedMs) {
      sky.frame(elapsedMs);
      column.scale.set(1 + tweens.wave(3000) * 0.03);
      for (let at = 0; at < fires.length; at++) {
        const fire = fires[at];
        fire.texture = flames[tweens.wave(800, fire.x / 90) > 0 ? 1 : 0];
      }
    },
  };
}
