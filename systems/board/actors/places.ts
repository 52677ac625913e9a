import { spritesAt } from "../../rules/gate";
import { aqhiAt } from "../displayed";
import { hash, type Point } from "../layout/geometry";
import type { CityPlot, SitePlot } from "../layout/layout";
import { fitOf, type Plot } from "../layout/plots";
import type { Landmark } from "../layout/regions";
import { type Actor, isBlinking, posesOf, progressOf, type Studio, wave } from "../studio";
import { siteModel } from "../terrain/contents";
import { shotOf } from "../terrain/painter";
import { oval } from "../terrain/pen";
import type { Kit } from "./nearby";

const SMOG_SPRITES = ["smog-sprite", "smog-sprite-2", "smog-sprite-3"];
const UNNAMED_BOSS = { model: SMOG_SPRITES[0], scale: 2.5 };
const TAMED_SCALE = 0.8;
/** A boss makes this much room for a token on its space. */
const STEP_ASIDE = 56;
const ROTOR_TURN_MS = 6000;

/** Where a gate's Smog Sprite hovers, of `count` in a row. */
function perchOf(gate: Point, index: number, count: number): Point {
  return { x: gate.x + 14 + (index - (count - 1) / 2) * 48, y: gate.y - (index === 1 && count === 3 ? 126 : 110) };
}

function shadowOf(kit: Kit, radius: number): ReturnType<Kit["sprite"]> {
  const sheet = { width: radius * 2, height: radius, originX: radius, originY: radius / 2 };
  return kit.sprite(
    "landmarks",
    kit.paint(sheet, (pen) => oval(pen, 0, 0, radius, radius * 0.36, "#23306B42")),
  );
}

/** How much a texture must be scaled down to fit a plot. */
function fitting({ trim }: { trim: Plot["room"] | null }, { room }: Plot): number {
  return trim ? fitOf(trim, room) : 1;
}

/** A polluter, which trembles or flickers until it is cleaned, and then springs up as what replaces it. */
export function castPolluter(studio: Studio, site: SitePlot, kit: Kit): Actor {
  const { displayed, cues, timeline } = studio;
  const body = kit.sprite("polluters");
  const key = `space ${site.space}`;
  let isClean: boolean | undefined;
  let inPose: ReturnType<typeof posesOf>;
  let fitted = body.texture;
  let fit = 1;
  body.position.copyFrom(site);
  return () => {
    if (isClean !== displayed.cleaned.has(site.space))
      inPose = posesOf(studio, { model: siteModel(studio, site) ?? "" });
    isClean = displayed.cleaned.has(site.space);
    if (fitted !== inPose("plain")) fit = fitting((fitted = inPose("plain")), site);
    const cue = cues.get(key);
    const progress = cue?.kind === "change" ? progressOf(studio, cue, 1300) : 1;
    const spring = Math.sin(progress * 16) * (1 - progress) * 0.2 * timeline.lively;
    body.texture = inPose(wave(studio, 760, hash(site.space)) > 0 ? "flicker" : "plain");
    body.scale.set(
      fit * (1 - spring / 2),
      fit * (1 + spring + (isClean ? 0 : wave(studio, 900, hash(site.space)) * 0.012)),
    );
  };
}

/** A boss beside its space: large until it is beaten, then small and sorry, except while it fights someone else. */
export function castBoss(studio: Studio, site: SitePlot, kit: Kit): Actor {
  const { displayed, cues, timeline } = studio;
  const model = siteModel(studio, site);
  const inPose = posesOf(studio, { ...(model ? { model } : UNNAMED_BOSS), outline: 2.5 });
  const [shadow, body] = [shadowOf(kit, 62), kit.sprite("bosses")];
  const key = `boss ${site.space}`;
  const isHere = (token: { space: number }): boolean => token.space === site.space;
  let size = displayed.cleaned.has(site.space) ? TAMED_SCALE : 1;
  let aside = displayed.players.some(isHere) ? STEP_ASIDE : 0;
  return () => {
    const cue = cues.get(key);
    const isTamed = cue ? cue.kind === "beaten" : displayed.cleaned.has(site.space);
    const progress = progressOf(studio, cue, 900);
    const reaction = progress < 1 && cue?.kind !== "beaten" ? cue?.kind : undefined;
    const shake = reaction ? Math.sin(progress * 28) * (1 - progress) * timeline.lively : 0;
    body.texture = inPose(isTamed ? "beaten" : (reaction ?? (isBlinking(studio, site.space) ? "blink" : "plain")));
    size = timeline.ease(size, isTamed ? TAMED_SCALE : cue ? 1.12 : 1, 700);
    const scale = size * Math.min(1, -site.room.top / Math.max(1, inPose("plain").height));
    const breath = wave(studio, 2600) * 0.025 + (reaction === "gloat" ? shake * 0.09 : 0);
    body.scale.set(scale * (1 - breath), scale * (1 + breath));
    body.rotation = reaction === "hit" ? shake * 0.16 : wave(studio, 4100) * 0.025;
    aside = timeline.ease(aside, displayed.players.some(isHere) ? STEP_ASIDE : 0, 350);
    body.position.set(site.x + aside, site.y + aside * 0.2 + wave(studio, 2600, 0.2) * 4);
    shadow.position.set(body.x + 8, site.y + aside * 0.2);
    shadow.scale.set(size * size);
  };
}

function castSmogSprite(studio: Studio, { space }: CityPlot, gate: Point, index: number, kit: Kit): Actor {
  const { displayed, cues, timeline } = studio;
  const inPose = posesOf(studio, { model: SMOG_SPRITES[index], outline: 2, scale: 0.9 });
  const body = kit.sprite("things");
  const key = `gate ${space}`;
  const countNow = (): number => spritesAt(aqhiAt(displayed, space) ?? 0);
  let count = countNow();
  let perch = perchOf(gate, index, count);
  let size = index < count ? 1 : 0;
  return () => {
    if (count !== countNow() && index < (count = countNow())) perch = perchOf(gate, index, count);
    const cue = cues.get(key);
    const progress = progressOf(studio, cue, 900);
    const isBlocked = cue?.kind === "blocked" && index === 0;
    const isDiving = !isBlocked && (cue?.kind === "blocked" || cue?.kind === "missed");
    const swoop = isDiving ? Math.sin(progress * Math.PI) * timeline.lively : 0;
    const flight = isBlocked ? progress * timeline.lively : 0;
    size = timeline.ease(size, index < count && !(isBlocked && progress === 1) ? 1 : 0, 500);
    const calm = isBlinking(studio, space + index) ? "blink" : "plain";
    body.texture = inPose(isBlocked || index >= count ? "dizzy" : cue && progress < 1 ? "giggle" : calm);
    body.visible = size > 0 && flight < 1;
    body.scale.set(size * (1 - flight * 0.7));
    body.rotation = wave(studio, 2300, index * 0.3) * 0.12 + flight * 9;
    const bounce =
      cue?.kind === "taunt" ? Math.abs(wave(studio, 700, index * 0.2)) * -16 : wave(studio, 1700, index * 0.37) * 5;
    body.position.set(
      perch.x + flight * 220 - swoop * (perch.x - gate.x + 80),
      perch.y + bounce - flight * 200 + swoop * 30,
    );
  };
}

function castCrate(studio: Studio, space: number, foot: Point, kit: Kit): Actor {
  const inPose = posesOf(studio, { model: "crate", outline: 2 });
  const [shadow, body] = [shadowOf(kit, 34), kit.sprite("plates")];
  const key = `crate ${space}`;
  shadow.position.set(foot.x + 6, foot.y + 3);
  return () => {
    const cue = studio.cues.get(key);
    const jump = Math.sin(progressOf(studio, cue, 420) * Math.PI) * studio.timeline.lively;
    body.texture = inPose(cue ? "open" : "plain");
    body.scale.set(Math.min(1, 66 / Math.max(1, inPose("plain").width)));
    body.rotation = wave(studio, 3400) > 0.9 ? wave(studio, 240) * 0.07 : 0;
    body.position.set(foot.x, foot.y - jump * 24);
  };
}

/** What moves at a city: the Smog Sprites on its gate, one for each risk step above Low, and its crate. */
export function castCity(studio: Studio, city: CityPlot, kit: Kit): Actor {
  const { gate, crate, space } = city;
  const actors = gate ? SMOG_SPRITES.map((_, index) => castSmogSprite(studio, city, gate, index, kit)) : [];
  if (crate) actors.push(castCrate(studio, space, crate, kit));
  return () => {
    for (let at = 0; at < actors.length; at++) actors[at]();
  };
}

/** A landmark that moves: a boat that bobs, an animal that hops, a balloon that floats or a turbine that turns. */
export function castLandmark(studio: Studio, landmark: Landmark, kit: Kit): Actor {
  const { x, y, feature, isAfloat } = landmark;
  const { motion, rotor, scale = 1 } = feature;
  const { models } = studio.content;
  const picture = studio.picture(shotOf(models, feature));
  const blades = rotor && studio.picture(shotOf(models, { model: rotor.model, scale }));
  const [shadow, body, wheel] = [shadowOf(kit, 20), kit.sprite("landmarks"), kit.sprite("landmarks")];
  const phase = hash(x, y);
  let fit = 1;
  shadow.position.set(x + 5, y);
  return () => {
    if (body.texture !== picture.texture) {
      body.texture = picture.texture;
      fit = fitting(body.texture, landmark);
      body.scale.set(fit);
    }
    shadow.visible = !isAfloat && body.texture.width > 1;
    shadow.scale.set(Math.min(body.width, 80) / 50);
    const hop =
      motion === "hop" && wave(studio, 5200, phase) > 0.86 ? Math.abs(wave(studio, 5200 / 6, phase * 6)) * 9 : 0;
    const swell = motion === "bob" ? 2.5 : motion === "float" ? 9 : 0;
    body.position.set(
      x + wave(studio, 9000, phase) * swell * 2,
      y + wave(studio, 3100, phase) * swell - hop - (motion === "float" ? 50 : 0),
    );
    body.rotation = swell > 0 ? wave(studio, 3700, phase) * 0.035 : 0;
    if (!blades) return;
    wheel.texture = blades.texture;
    wheel.scale.set(fit);
    wheel.position.set(body.x, body.y - rotor.height * scale * fit);
    wheel.rotation = (studio.timeline.nowMs / ROTOR_TURN_MS + phase) * Math.PI * 2;
  };
}
