import { Container } from "pixi.js";
import type { Cue, Minigame, Studio, View } from "../contract";
import { createTweens } from "../kit/motion";
import { createOnlooker } from "../kit/onlooker";
import { createParticles } from "../kit/particles";
import { paintOval } from "../kit/shapes";
import { createPond } from "./pond";
import { rules } from "./rules";
import { ORDER, rightLayers, type BiofilterWorld } from "./rules/world";
import { createTank, WATERS } from "./tank";
import { createStreet, createValley } from "./valley";

async function createView(world: BiofilterWorld, studio: Studio): Promise<View> {
  const tweens = createTweens(studio);
  const particles = createParticles(studio);
  const [valley, street, pond, tank, hero] = await Promise.all([
    createValley(studio),
    createStreet(studio),
    createPond(world, studio, tweens),
    createTank(world, studio, tweens),
    createOnlooker(studio, tweens, { x: -470, y: 478 }),
  ]);
  const watcher = new Container({ children: [hero.root] });
  const parts = [valley, pond, tank, hero, particles];
  const splashes = WATERS.map((colour) => paintOval(studio, 9, 11, colour));
  const dust = { textures: [paintOval(studio, 22, 22, "#FFF8E7")], count: 12, speed: 330, spread: 190, grow: 0.3 };

  function cue(at: Cue): void {
    if (at.name === "caught") tank.catchDirt(at);
    if (at.name === "right") particles.sparkle(at);
    if (at.name === "right" || at.name === "wrong") particles.burst(at, dust);
    if (at.name === "wrong" || at.name === "muddy") hero.react("oops", 2000);
    if (at.name === "right" || at.name === "cloudy") hero.react("cheer");
    if (at.name === "splash") {
      const textures = [splashes[ORDER.length - rightLayers(world)]];
      particles.burst(at, { textures, count: 4, speed: 240, spread: 100, gravity: 900, lifeMs: 450 });
    }
    if (at.name !== "clear") return;
    hero.react("cheer", Infinity);
    pond.celebrate();
    particles.confetti(at);
    tweens.add(1200, (alpha) => (valley.rainbow.alpha = alpha * 0.85));
  }

  return {
    root: new Container({ children: [valley.root, pond.root, tank.root, street, watcher, particles.root] }),
    cue,
    resize(visible) {
      valley.resize(visible);
      // An upright screen has no room beside the tank, and more in front of it.
      watcher.position.set(...(visible.x > -540 ? [200, 140] : [0, 0]));
    },
    frame(elapsedMs) {
      tweens.frame(elapsedMs);
      for (let at = 0; at < parts.length; at++) parts[at].frame(elapsedMs);
    },
  };
}

/** Build a Biofilter. */
export const minigame: Minigame<BiofilterWorld> = { rules, createView };
