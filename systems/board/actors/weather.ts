import { Container, Sprite } from "pixi.js";
import type { Weather } from "../../../content/schema/air";
import { hash, mix } from "../layout/geometry";
import { lookAbove } from "../displayed";
import { type Actor, type Studio, wave } from "../studio";
import { oval, type Pen, ramp, stroke } from "../terrain/pen";

/** How strongly each kind of weather shows just now, from 0 to 1. */
export type Air = Record<Exclude<Weather["look"], "clear">, number>;

/** Where an inversion's lid rests. */
export const LID_HEIGHT = 166;

const KINDS = ["wind", "rain", "snow", "lid"] as const;
const DROPS = 72;
const GUSTS = 7;
const CLOUDS = 7;
const LID = { width: 1240, height: 124, originX: 620, originY: 104, resolution: 1 };

function paintLid(pen: Pen): void {
  const dome = new Path2D("M-600 0C-520-58-260-74 0-74S520-58 600 0Q0 26-600 0z");
  pen.fillStyle = ramp(pen, -74, 14, ["#FFB04FA8", "#FFD9A050", "#FF8A4C88"]);
  pen.fill(dome);
  stroke(pen, dome, "#FFFFFFD0", 4);
  stroke(pen, new Path2D("M-470-24C-400-46-300-55-190-59M-160-60h30"), "#FFFFFFC0", 7);
  const rim = new Path2D("M-606 0Q0 26 606 0");
  stroke(pen, rim, "#FFFFFF", 14);
  stroke(pen, rim, "#FF8A3C", 8);
  stroke(pen, new Path2D("M0-74v-12"), "#D9532B", 22);
  oval(pen, 0, -90, 38, 13, "#FFFFFF");
  oval(pen, 0, -90, 34, 10, "#FF6450");
}

/** Rain, snow, wind and the inversion's lid, drawn across the view. `root` is in the world's scale and does not scroll. */
export function createWeather(studio: Studio): { root: Container; air: Air; frame: Actor; refresh(): void } {
  const { camera, timeline, pictures, stage } = studio;
  const root = new Container();
  const row = (count: number): Sprite[] => Array.from({ length: count }, () => root.addChild(new Sprite()));
  const [drops, gusts, clouds, [lid]] = [row(DROPS), row(GUSTS), row(CLOUDS), row(1)];
  const rainCloud = studio.picture({ model: "cloud", colours: { cloud: "#9DB8E8" }, scale: 1.7 });
  const streak = pictures.paint({ width: 14, height: 34 }, (pen) =>
    stroke(pen, new Path2D("M3 3l8 28"), "#E6F7FFE0", 3),
  );
  const flake = pictures.paint({ width: 10, height: 10 }, (pen) => oval(pen, 5, 5, 4, 4, "#FFFFFF"));
  const curl = new Path2D("M4 40C40 28 70 48 112 40C144 33 141 2 120 5C106 8 108 24 120 24M26 58C54 52 72 66 100 60");
  const gust = pictures.paint({ width: 144, height: 70 }, (pen) => stroke(pen, curl, "#FFFFFFE0", 4.5));
  let look = lookAbove(studio.content, studio.displayed);
  const air: Air = { wind: 0, rain: 0, snow: 0, lid: 0, ...(look !== "clear" && { [look]: 1 }) };

  /** Some x, wrapped into the view with a margin on either side. */
  const wrap = (x: number, margin: number): number => {
    const span = camera.width + 2 * margin;
    return (((x % span) + span) % span) - margin;
  };

  function fall(drop: Sprite, index: number): void {
    const isSnow = air.snow > air.rain;
    drop.visible =
      index < Math.max(air.rain, air.snow) * DROPS * Math.min(1, camera.width / 1300) * (stage.thrifty ? 0.5 : 1);
    if (!drop.visible) return;
    const turn = timeline.nowMs / (isSnow ? 5200 : 950) + hash(index, 1);
    const way = turn % 1;
    drop.texture = isSnow ? flake : streak;
    drop.position.set(wrap(hash(index, Math.floor(turn), 2) * 9000 + way * 140 - camera.left, 20), mix(125, 660, way));
  }

  function blow(sprite: Sprite, index: number): void {
    sprite.visible = air.wind > 0;
    if (!sprite.visible) return;
    const turn = timeline.nowMs / 2300 + (index + 0.5) / GUSTS;
    const round = Math.floor(turn);
    sprite.texture = gust;
    sprite.alpha = air.wind * Math.sin((turn - round) * Math.PI);
    sprite.position.set(
      wrap(hash(index, round) * 9000 + (turn - round) * 420 - camera.left, 150),
      mix(100, 560, hash(index, round, 1)),
    );
  }

  function gather(cloud: Sprite, index: number): void {
    const cover = Math.max(air.rain, air.snow);
    cloud.visible = cover > 0 && index * 230 < camera.width + 230;
    if (!cloud.visible) return;
    const span = Math.max(230, (camera.width + 240) / CLOUDS);
    cloud.texture = rainCloud.texture;
    cloud.alpha = Math.min(1, cover * 2);
    cloud.position.set(index * span + wave(studio, 9000, index * 0.4) * 18, mix(-20, 112, cover) + (index % 2) * 20);
  }

  return {
    root,
    air,
    refresh: () => void (look = lookAbove(studio.content, studio.displayed)),
    frame() {
      for (let at = 0; at < KINDS.length; at++) {
        const kind = KINDS[at];
        air[kind] = timeline.ease(air[kind], kind === look ? 1 : 0, 1400);
      }
      drops.forEach(fall);
      gusts.forEach(blow);
      clouds.forEach(gather);
      lid.visible = air.lid > 0;
      if (!lid.visible) return;
      if (lid.texture.width < LID.width) lid.texture = pictures.paint(LID, paintLid);
      lid.alpha = Math.min(1, air.lid * 2);
      lid.scale.x = Math.min(1.4, camera.width / LID.width);
      lid.position.set(camera.width / 2, mix(-40, LID_HEIGHT, air.lid));
    },
  };
}
