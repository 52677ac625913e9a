import { add, defineComponent, type EntityId, find, system } from "../../render";
import { move, scale, setTexture, spawnSprite, transformOf } from "../../render/entities";
import { follow, wave } from "../../render/motion";
import { type BoardScene, liveliness } from "../board";
import { isOccupied } from "../displayed";
import type { SitePlot } from "../layout/layout";
import { siteModel } from "../terrain/contents";
import { createPoses, idlePose, inPose, type Poses } from "./poses";
import { BossReaction, progressOf } from "./reactions";
import { spawnShadow } from "./standing";

const UNNAMED_BOSS = { model: "smog-sprite", scale: 2.5 };
const TAMED_SCALE = 0.8;
/** A boss makes this much room for a token on its space. */
const STEP_ASIDE = 56;

const Boss = defineComponent<{ site: SitePlot; poses: Poses; shadow: EntityId; size: number; aside: number }>();

const asideAt = ({ displayed }: BoardScene, space: number): number => (isOccupied(displayed, space) ? STEP_ASIDE : 0);

/** Makes a boss beside its space. */
export function spawnBoss(board: BoardScene, site: SitePlot): EntityId[] {
  const model = siteModel(board, site);
  const poses = createPoses(board, { ...(model ? { model } : UNNAMED_BOSS), outline: 2.5 });
  const shadow = spawnShadow(board, 62);
  const size = board.displayed.cleaned.has(site.space) ? TAMED_SCALE : 1;
  const row = { site, poses, shadow, size, aside: asideAt(board, site.space) };
  return [shadow, add(board, spawnSprite(board, board.layers.bosses, null), Boss, row)];
}

/** Keeps a boss large until it is beaten, and then small and sorry, except while it fights someone else. */
export const bossSystem = system(Boss, (board: BoardScene, body, boss) => {
  const { site, poses, shadow } = boss;
  const reaction = find(board, board.spaces[site.space - 1], BossReaction);
  const isTamed = reaction ? reaction.kind === "beaten" : board.displayed.cleaned.has(site.space);
  const progress = progressOf(board, reaction, 900);
  const mood = progress < 1 && !isTamed ? reaction?.kind : undefined;
  const shake = mood ? Math.sin(progress * 28) * (1 - progress) * liveliness(board) : 0;
  boss.size = follow(board, boss.size, isTamed ? TAMED_SCALE : reaction ? 1.12 : 1, 121);
  boss.aside = follow(board, boss.aside, asideAt(board, site.space), 61);
  const size = boss.size * Math.min(1, -site.room.top / Math.max(1, poses.plain.height));
  const breath = wave(board, 2600) * 0.025 + (mood === "gloat" ? shake * 0.09 : 0);
  const ground = site.y + boss.aside * 0.2;

  setTexture(board, body, inPose(board, poses, isTamed ? "beaten" : (mood ?? idlePose(board, site.space))));
  move(board, body, site.x + boss.aside, ground + wave(board, 2600, 0.2) * 4);
  scale(board, body, size * (1 - breath), size * (1 + breath));
  transformOf(board, body).rotation = mood === "hit" ? shake * 0.16 : wave(board, 4100) * 0.025;
  move(board, shadow, site.x + boss.aside + 8, ground);
  scale(board, shadow, boss.size ** 2);
});
