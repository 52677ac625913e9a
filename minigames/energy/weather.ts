import { Container } from "pixi.js";
import { pick } from "../../components/random";
import type { Studio } from "../contract";
import { pop, type Tweens } from "../kit/motion";
import { paintRainbow } from "../kit/rainbow";
import { paintGlow, paintOval, place } from "../kit/shapes";
import { STAGES_MS } from "./rules";
import type { Story } from "./story";

const FLYERS = [
  { model: "hot-air-balloon", scale: 1.2, pitch: 10 },
  { model: "float-plane", scale: 1.5, pitch: 10, yaw: 0 },
  { model: "goose", scale: 1.7 },
];
const SPRITE_PLACES = [
  [330, 150],
  [500, 90],
  [650, 165],
];

/** What morning brings: the sun, a rainbow and something flying if the air is clean, and Smog Sprites if it is not. */
export async function createWeather(
  studio: Studio,
  tweens: Tweens,
  story: Story,
): Promise<{ behind: Container; ahead: Container; frame(): void }> {
  const [flying, ...giggling] = await Promise.all([
    studio.bake(pick(studio.random, FLYERS)),
    ...["smog-sprite", "smog-sprite-2", "smog-sprite-3"].map((model) =>
      studio.bake({ model, pose: "giggle", scale: 1.5 }),
    ),
  ]);
  const [behind, ahead] = [new Container(), new Container()];
  const sun = behind.addChild(new Container({ x: 70 }));
  place(sun, paintGlow(studio, "#FFF6C8")).scale.set(1.4);
  place(sun, paintOval(studio, 78, 78, "#FFD93B"));
  const rainbow = place(behind, paintRainbow(studio, 300), 450, 335);
  const flyer = place(ahead, flying);
  const sprites = giggling.map((texture, index) => place(ahead, texture, SPRITE_PLACES[index][0]));

  function frame(): void {
    const risen = story.isDay ? 1 : story.move(STAGES_MS.sky - 400, 1400);
    const clear = story.isClean() ? story.fade(STAGES_MS.sky + 300, 900) : 0;
    sun.visible = risen > 0;
    sun.y = 70 + (1 - risen) ** 2 * 280;
    rainbow.visible = flyer.visible = clear > 0;
    rainbow.alpha = clear * 0.85;
    flyer.alpha = clear;
    flyer.position.set(230 + story.move(STAGES_MS.sky, 3200) * 110, 150 + tweens.wave(2600) * 7);
    for (let index = 0; index < sprites.length; index++) {
      const arrived = story.isClean() ? 0 : story.move(STAGES_MS.sky + 400 + index * 330, 400);
      sprites[index].visible = arrived > 0;
      sprites[index].scale.set(pop(arrived));
      sprites[index].y = SPRITE_PLACES[index][1] + 40 + tweens.wave(1100, index / 3) * 9;
    }
  }

  return { behind, ahead, frame };
}
