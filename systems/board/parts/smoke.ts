import { add, defineComponent, type EntityId, get, system } from "../../render";
import { fade, move, scale, setTexture, setVisible } from "../../render/entities";
import { type Flight, follow, spawnStream, wave } from "../../render/motion";
import { bake, expectWork, type Texture } from "../../render/textures";
import { sharpened } from "../../render/sharpened";
import { type BoardScene, FAINTEST } from "../board";
import { hash, mix, type Point, smooth } from "../layout/geometry";
import type { SitePlot } from "../layout/layout";
import { fitOf } from "../layout/plots";
import { siteModel, smokeOf } from "../terrain/contents";
import { between } from "../terrain/pen";
import { cutOut } from "../terrain/tile";
import { LID_HEIGHT } from "./lid";

const PUFFS = 22;
const VENTS = 2;
const PUFF_LIFE_MS = 7500;
const SOOT = "#2E2942";

interface Plume {
  site: SitePlot;
  thickness: number;
  /** Whether its polluter gives off steam once it is clean. */
  steams: boolean;
  puffs: Record<"dark" | "pale" | "steam", Texture>;
  vents: Point[];
  /** Whether the vents are those of the clean model. It is unset until they have been looked for. */
  isClean?: boolean;
  isSteam: boolean;
  strength: number;
}

const Plume = defineComponent<Plume>();

/** Finds where smoke leaves a site: the highest points of its picture, so that any model has chimneys. */
async function findVents(board: BoardScene, plume: Plume): Promise<void> {
  const { site } = plume;
  const model = siteModel(board, site);
  const baker = sharpened(board.baker, board.models, board.sharpness);
  const baked = model && (await baker.bake({ model }).catch(() => undefined));
  if (!baked) return void (plume.vents = [site]);
  const { outline } = cutOut(baked);
  const fit = fitOf(outline, site.room);
  plume.vents = outline.peaks.map(({ x, y }) => ({ x: site.x + x * fit, y: site.y + y * fit }));
}

/** A puff drifts east, streams in a wind and pools under a lid. */
const billow: Flight<BoardScene> = (board, puff, { emitter, index, age, round }) => {
  const { site, thickness, puffs, vents, isSteam, strength } = get(board, emitter, Plume);
  const { rain, wind, lid } = board.air;
  const vent = vents[index % VENTS];
  const isThere = vent !== undefined && !(board.isThrifty() && index % 4 > 1);
  setVisible(board, puff, isThere);
  if (!isThere) return;
  const bulk = (isSteam ? 0.42 : thickness) * Math.min(1, site.room.right / 90) * strength * (1 - (rain + wind) * 0.3);
  const rise = mix(24, 150, thickness) * (1 - wind * 0.55);
  const stray = hash(index, round, site.space) - 0.5;
  const free = vent.y + 4 + thickness ** 4 * 34 - rise * age ** 0.8 + stray * 26 * age;
  const y = mix(free, Math.max(free, Math.min(vent.y, LID_HEIGHT + 22 + stray * 20)), lid);
  const drift = (mix(50, 125, thickness) + wind * 130) * age ** 1.7 + (y - free) * 1.1;
  setTexture(board, puff, isSteam ? puffs.steam : stray < -0.1 ? puffs.pale : puffs.dark);
  move(board, puff, vent.x + drift + wave(board, 3000, stray) * 4 * age, y);
  scale(board, puff, bulk * mix(0.5, 1.45, age) * smooth(age * 12 + 0.3) * (1 - smooth((age - 0.72) / 0.28) * 0.85));
  const solidity = isSteam ? 0.9 : mix(0.7, 1, smooth(thickness * 2 - 0.4));
  fade(board, puff, Math.max(FAINTEST, (1 - smooth((age - 0.86) / 0.14)) * solidity));
};

/** Makes a polluter's plume. */
export function spawnSmoke(board: BoardScene, site: SitePlot): EntityId[] {
  const { content } = board;
  const { thickness, veil } = smokeOf(content, site);
  const steams = content.sources.get(content.spots.get(site.spot)?.source ?? "")?.steams ?? false;
  const soot = mix(0.25, 0.76, smooth(thickness * 2 - 0.5));
  const [dark, pale, steam] = [between(veil, SOOT, soot), between(veil, SOOT, soot * 0.72), "#FFFFFF"].map((smoke) =>
    bake(board, { model: "puff", colours: { smoke }, scale: 1.4 }),
  );
  const isSteam = board.displayed.cleaned.has(site.space);
  const strength = isSteam && !steams ? 0 : 1;
  const start = (index: number): number => (index + hash(site.space, index) * 0.7) / PUFFS;
  const stream = spawnStream(board, board.layers.smoke, { count: PUFFS, lifeMs: PUFF_LIFE_MS, start, fly: billow });
  return [
    add(board, stream, Plume, { site, thickness, steams, puffs: { dark, pale, steam }, vents: [], isSteam, strength }),
  ];
}

/** Lets a plume die away once its polluter is cleaned, and then starts the steam of one that has any. */
export const smokeSystem = system(Plume, (board: BoardScene, entity, plume) => {
  const isClean = board.displayed.cleaned.has(plume.site.space);
  const emits = plume.steams || !isClean;
  if (plume.isClean !== isClean && emits) expectWork(board, findVents(board, plume));
  plume.isClean = isClean;
  if (plume.strength < 0.05 || board.isStill()) plume.isSteam = isClean;
  const isOn = emits && plume.thickness > 0 && plume.isSteam === isClean;
  plume.strength = follow(board, plume.strength, isOn ? 1 : 0, 104);
  setVisible(board, entity, plume.strength > 0);
});
