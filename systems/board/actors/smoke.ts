import { hash, mix, type Point, smooth } from "../layout/geometry";
import type { SitePlot } from "../layout/layout";
import { fitOf } from "../layout/plots";
import { type Actor, type Studio, wave } from "../studio";
import { siteModel, smokeOf } from "../terrain/contents";
import { between } from "../terrain/pen";
import { cutOut } from "../terrain/tile";
import type { Kit } from "./nearby";
import { LID_HEIGHT, type Air } from "./weather";

const PUFFS_A_VENT = 11;
const VENTS = 2;
const PUFF_LIFE_MS = 7500;
const SOOT = "#2E2942";

/** Where smoke leaves a site: the highest points of its picture, so that any model has chimneys. */
async function ventsOf({ baker }: Studio, site: SitePlot, model: string | undefined): Promise<Point[]> {
  const baked = model ? await baker.bake({ model }, { urgent: true }).catch(() => undefined) : undefined;
  if (!baked) return [site];
  const { outline } = cutOut(baked);
  const fit = fitOf(outline, site.room);
  return outline.peaks.map(({ x, y }) => ({ x: site.x + x * fit, y: site.y + y * fit }));
}

/** A polluter's plume. It drifts east, streams in a wind, pools under a lid, and is gone or pale once cleaned. */
export function castSmoke(studio: Studio, site: SitePlot, kit: Kit, air: Air): Actor {
  const { content, displayed, timeline, stage } = studio;
  const { thickness, veil } = smokeOf(content, site);
  const steams = content.sources.get(content.spots.get(site.spot)?.source ?? "")?.steams;
  const soot = mix(0.25, 0.76, smooth(thickness * 2 - 0.5));
  const [dark, pale, steam] = [between(veil, SOOT, soot), between(veil, SOOT, soot * 0.72), "#FFFFFF"].map((smoke) =>
    studio.picture({ model: "puff", colours: { smoke }, scale: 1.4 }),
  );
  const puffs = Array.from({ length: PUFFS_A_VENT * VENTS }, () => kit.sprite("smoke"));
  let vents: Point[] = [];
  let isClean: boolean | undefined;
  let strength = displayed.cleaned.has(site.space) && !steams ? 0 : 1;
  let isSteam = displayed.cleaned.has(site.space);

  function findVents(): void {
    isClean = displayed.cleaned.has(site.space);
    if (isClean && !steams) return;
    studio.expect(ventsOf(studio, site, siteModel(studio, site)).then((found) => (vents = found)));
  }

  return () => {
    if (isClean !== displayed.cleaned.has(site.space)) findVents();
    // Soot dies away before steam takes its place.
    if (strength < 0.05 || timeline.lively === 0) isSteam = isClean === true;
    const isOn = thickness > 0 && isSteam === isClean && (steams || !isClean);
    strength = timeline.ease(strength, isOn ? 1 : 0, 600);
    const bulk =
      (isSteam ? 0.42 : thickness) * Math.min(1, site.room.right / 90) * strength * (1 - (air.rain + air.wind) * 0.3);
    const rise = mix(24, 150, thickness) * (1 - air.wind * 0.55);
    for (let index = 0; index < puffs.length; index++) {
      const puff = puffs[index];
      const vent = vents[index % VENTS];
      const turn = timeline.nowMs / PUFF_LIFE_MS + (index + hash(site.space, index) * 0.7) / puffs.length;
      const age = turn % 1;
      puff.visible = vent !== undefined && strength > 0 && !(stage.thrifty && index % 4 > 1);
      if (!puff.visible) continue;
      const stray = hash(index, Math.floor(turn), site.space) - 0.5;
      const free = vent.y + 4 + thickness ** 4 * 34 - rise * age ** 0.8 + stray * 26 * age;
      const y = mix(free, Math.max(free, Math.min(vent.y, LID_HEIGHT + 22 + stray * 20)), air.lid);
      const drift = (mix(50, 125, thickness) + air.wind * 130) * age ** 1.7 + (y - free) * 1.1;
      puff.texture = (isSteam ? steam : stray < -0.1 ? pale : dark).texture;
      puff.position.set(vent.x + drift + wave(studio, 3000, stray) * 4 * age, y);
      puff.scale.set(bulk * mix(0.5, 1.45, age) * smooth(age * 12 + 0.3) * (1 - smooth((age - 0.72) / 0.28) * 0.85));
      puff.alpha = (1 - smooth((age - 0.86) / 0.14)) * (isSteam ? 0.9 : mix(0.7, 1, smooth(thickness * 2 - 0.4)));
    }
  };
}
