import { Container } from "pixi.js";
import { pick } from "../../components/random";
import type { Cue, Minigame, Pen, Studio, View } from "../contract";
import { createBand, createCliff } from "../kit/land";
import { createTweens, glide } from "../kit/motion";
import { createParticles } from "../kit/particles";
import { flowerBeds, mountainRange, pineClumps, sideOn, standProps } from "../kit/props";
import { place } from "../kit/shapes";
import { createSky } from "../kit/sky";
import { createStars } from "../kit/stars";
import { createVeil } from "../kit/veil";
import { createBlackout } from "./blackout";
import { createPlants } from "./plants";
import { LOT, rules, STAGES_MS, type EnergyWorld } from "./rules";
import { followStory, SLIDE } from "./story";
import { createTown } from "./town";
import { createWeather } from "./weather";

const VISITORS = [
  sideOn("moose", 1.5, 200),
  sideOn("beaver", 1.5, 200),
  sideOn("raccoon", 1.5, -10),
  sideOn("bear", 1.5, 200),
];

function laneMarks(pen: Pen, width: number): void {
  pen.fillStyle = "#FFF8E7";
  for (let x = 0; x < width; x += 60) pen.fillRect(x, 14, 30, 3);
}

async function createView(world: EnergyWorld, studio: Studio): Promise<View> {
  const tweens = createTweens(studio);
  const particles = createParticles(studio);
  const story = followStory(world, studio);
  const [sky, peaks, pines, beds, town, blackout, plants, weather, [lot, visiting, dust, ...poses]] = await Promise.all(
    [
      createSky(studio, 300),
      // White turbines would be lost against snow.
      standProps(
        studio,
        mountainRange(studio, 205, "#B3C4F2").filter(([, x]) => Math.abs(x - LOT.x) > 170),
      ),
      standProps(studio, pineClumps(studio, 212, 0.8)),
      standProps(studio, flowerBeds(studio, 345, 1.7)),
      createTown(studio, tweens, story),
      createBlackout(studio, tweens, story),
      createPlants(world, studio, tweens, story),
      createWeather(studio, tweens, story),
      Promise.all([
        studio.bake({ model: "energy-lot", scale: 1.5 }),
        studio.bake(pick(studio.random, VISITORS)),
        studio.bake({ model: "puff", scale: 0.8, colours: { smoke: "#FFE9B5" } }),
        ...["cheer", "oops"].map((pose) =>
          studio.bake({ model: studio.hero, pose, pitch: 10, scale: 1.15, outline: 2.5 }),
        ),
      ]),
    ],
  );
  const bands = [
    createBand(studio, { top: 176, height: 84, colour: "#A5E08A", roll: 26 }),
    createBand(studio, { top: 280, height: 112, colour: "#6FD25E" }),
    createBand(studio, { top: 256, height: 30, colour: "#8F96C4", grain: 0.04, decorate: laneMarks }),
    createCliff(studio, 386),
  ];
  const land = new Container({ children: [peaks, ...bands.map(({ root }) => root), pines, beds] });
  const stars = createStars(studio, tweens, { x: 120, y: 20 }, 60);
  const night = createVeil(studio, ["#17155EF0", "#2A2490C0", "#1C2C9A98"]);
  const smog = createVeil(studio, ["#6F6474F0", "#8F8494A8", "#8F849460"]);
  const emptyLot = place(land, lot, LOT.x, LOT.y - 10);
  const watchers = new Container();
  const hero = place(watchers, poses[0], 330, 446);
  const visitor = place(watchers, visiting, 600, 438);
  const root = new Container({ children: [sky.root, weather.behind, land, night.root, stars.root, town.root] });
  root.addChild(smog.root, blackout.root, plants.root, watchers, weather.ahead, particles.root);

  function cue({ name, x, y }: Cue): void {
    const at = { x, y: y + SLIDE };
    if (name === "built") particles.burst(at, { textures: [dust], count: 12, speed: 300, spread: 200, grow: 1.6 });
    if (name === "clear") for (const across of [200, 560]) particles.confetti({ x: across, y: at.y });
  }

  function frame(elapsedMs: number): void {
    const morning = story.fade(STAGES_MS.sky - 400, 1400);
    const daylight = story.isDay ? 1 : morning;
    const clean = story.isClean();
    tweens.frame(elapsedMs);
    sky.frame(elapsedMs);
    stars.frame();
    town.frame(elapsedMs);
    blackout.frame();
    plants.frame(elapsedMs);
    weather.frame();
    particles.frame(elapsedMs);
    land.y = town.root.y = glide(story.move(0, STAGES_MS.built)) * SLIDE;
    emptyLot.visible = story.move(STAGES_MS.built - 100, 1) === 0;
    night.show(1 - daylight);
    smog.show(clean ? 0 : morning);
    stars.root.alpha = 1 - daylight;
    stars.root.visible = daylight < 1;
    watchers.alpha = morning;
    hero.texture = poses[clean ? 0 : 1];
    hero.y = 446 - (clean ? Math.abs(tweens.wave(1000)) * 10 : 0);
    visitor.visible = clean;
  }

  return {
    root,
    cue,
    frame,
    resize(visible) {
      for (const layer of [sky, night, smog, ...bands]) layer.resize(visible);
    },
  };
}

/** Clean Energy. */
export const minigame: Minigame<EnergyWorld> = { rules, createView };
