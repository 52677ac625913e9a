import { Sprite } from "pixi.js";
import { mix } from "../layout/geometry";
import { roadAt } from "../layout/trail";
import { SPACE_TOP } from "../space-look";
import { type Actor, isBlinking, posesOf, progressOf, type Studio, wave } from "../studio";
import { oval, type Pen, stroke } from "../terrain/pen";
import { offsetOf, type Walker } from "../walker";

/** The scale of a token that waits, and of the one whose turn it is. */
const SCALES = { waiting: 0.84, active: 1.01 };
const REACTION_MS = 1300;
const RAINBOW = ["#FF5252", "#FF9F2E", "#FFE23D", "#4CD964", "#35B6FF", "#9B6BFF"];
const RIBBON = { slices: 26, step: 6, height: 46 };

function paintRing(pen: Pen): void {
  const ring = new Path2D();
  ring.ellipse(0, 0, 68, 42, 0, 0, Math.PI * 2);
  oval(pen, 0, 0, 68, 42, "#FFF0A0");
  stroke(pen, ring, "#FFFFFF", 12);
  stroke(pen, ring, "#FFB01F", 6);
}

function paintPointer(pen: Pen): void {
  const tip = new Path2D("M-11-14H11L0 0z");
  stroke(pen, tip, "#FFFFFF", 14);
  stroke(pen, tip, "#1F2450", 9);
  stroke(pen, tip, "#FFC933", 4);
  pen.fillStyle = "#FFC933";
  pen.fill(tip);
}

function paintSlice(pen: Pen): void {
  const { height, step } = RIBBON;
  pen.fillStyle = "#FFFFFF";
  pen.fillRect(0, -height / 2, step + 2, height);
  RAINBOW.forEach((colour, band) => {
    const top = 3 + (band * (height - 6)) / RAINBOW.length;
    pen.fillStyle = colour;
    pen.fillRect(0, top - height / 2, step + 2, height - 3 - top);
  });
}

/** Juice Mode's rainbow, which streams back along the road from a shielded token. */
function castRainbow(studio: Studio, seat: number, body: Sprite): Actor {
  const { timeline, displayed, layers, layout } = studio;
  const { slices, step, height } = RIBBON;
  const texture = studio.pictures.paint({ width: step + 1.5, height, originY: height / 2 }, paintSlice);
  const ribbon = Array.from({ length: slices }, () => layers.ground.addChild(new Sprite(texture)));
  let length = 0;
  const heightAt = (back: number): number => {
    const share = back / slices;
    const road = roadAt(layout.trail.spaces, body.x - back * step * length) - 74;
    return mix(body.y - 36, road, Math.min(1, share * 1.4)) + wave(studio, 900, -share * 1.2) * 7 * share;
  };
  return () => {
    length = timeline.ease(length, displayed.players[seat].shield ? 1 : 0, 600);
    for (let index = 0; index < slices; index++) {
      const slice = ribbon[index];
      slice.visible = length > 0;
      if (!slice.visible) continue;
      const slope = Math.atan2(heightAt(index) - heightAt(index + 1), step * length);
      slice.position.set(body.x - (index + 1) * step * length, heightAt(index + 1));
      slice.skew.y = slope;
      slice.scale.set(length / Math.cos(slope), length * (1 - index / slices) ** 0.55);
    }
  };
}

function castToken(studio: Studio, seat: number, walker: Walker, pointer: Sprite): Actor {
  const { displayed, timeline, layers, cues, content } = studio;
  const model = content.characters.get(displayed.players[seat].character)?.model ?? "";
  const inPose = posesOf(studio, { model, outline: 2.5 });
  const blot = studio.pictures.paint({ width: 60, height: 22, originX: 30, originY: 11 }, (pen) =>
    oval(pen, 0, 0, 30, 11, "#1F245055"),
  );
  const [shadow, body] = [layers.things.addChild(new Sprite(blot)), layers.tokens.addChild(new Sprite())];
  const rainbow = castRainbow(studio, seat, body);
  const key = `token ${seat}`;
  let [offset, size] = [offsetOf(displayed.players, seat), SCALES.waiting];
  return () => {
    const isActive = displayed.seat === seat;
    const cue = cues.get(key);
    const progress = progressOf(studio, cue, REACTION_MS);
    const reaction = progress < 1 ? cue?.kind : undefined;
    const fading = (1 - progress) * timeline.lively;
    const jump = reaction === "cheer" ? Math.abs(Math.sin(progress * Math.PI * 3)) * 26 * fading : 0;
    const squash = walker.squash + wave(studio, 2000, seat * 0.3) * 0.015;
    offset = timeline.ease(offset, offsetOf(displayed.players, seat), 300);
    size = timeline.ease(size, isActive ? SCALES.active : SCALES.waiting, 350);
    body.texture = inPose(walker.lift > 0 ? "hop" : (reaction ?? (isBlinking(studio, seat) ? "blink" : "plain")));
    body.position.set(walker.x + offset, walker.y - SPACE_TOP + (isActive ? 4 : 0) - walker.lift - jump);
    body.scale.set(size * (1 + squash) * walker.facing, size * (1 - squash));
    body.rotation = reaction === "oops" ? Math.sin(progress * 22) * 0.1 * fading : 0;
    body.zIndex = isActive ? 1 : 0;
    shadow.position.set(body.x + 3, walker.y - SPACE_TOP + 1);
    shadow.scale.set(size * Math.max(0.4, 1 - (walker.lift + jump) / 110));
    if (isActive)
      pointer.position.set(body.x, body.y + (inPose("plain").trim?.top ?? 0) * size - 14 + wave(studio, 1100) * 4);
    rainbow();
  };
}

/** Every token, with the ring below the active one and the pointer above it. */
export function castTokens(studio: Studio, walkers: readonly Walker[]): Actor {
  const { pictures, layers, displayed, timeline } = studio;
  const ring = layers.ground.addChild(
    new Sprite(pictures.paint({ width: 152, height: 100, originX: 76, originY: 50 }, paintRing)),
  );
  const pointer = layers.plates.addChild(
    new Sprite(pictures.paint({ width: 40, height: 32, originX: 20, originY: 23 }, paintPointer)),
  );
  const tokens = walkers.map((walker, seat) => castToken(studio, seat, walker, pointer));
  return () => {
    for (let at = 0; at < tokens.length; at++) tokens[at]();
    const { x, y, lift } = walkers[displayed.seat];
    ring.position.set(x, y + 2);
    ring.alpha = timeline.ease(ring.alpha, lift > 0 ? 0 : 1, 200);
  };
}
