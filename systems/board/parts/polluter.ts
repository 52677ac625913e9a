import { add, defineComponent, type EntityId, find, system } from "../../render";
import { scale, setTexture, spawnSprite } from "../../render/entities";
import { wave } from "../../render/motion";
import { type BoardScene, liveliness } from "../board";
import { hash } from "../layout/geometry";
import type { SitePlot } from "../layout/layout";
import { siteModel } from "../terrain/contents";
import { createPoses, inPose, type Poses } from "./poses";
import { progressOf, SpaceReaction } from "./reactions";
import { type Fitting, fitTo } from "./standing";

const Polluter = defineComponent<Fitting & { site: SitePlot; poses?: Poses }>();

/** Makes a spot's polluter, or what has taken its place. */
export function spawnPolluter(board: BoardScene, site: SitePlot): EntityId[] {
  const body = spawnSprite(board, board.layers.polluters, null, { x: site.x, y: site.y });
  return [add(board, body, Polluter, { site, room: site.room, fitted: null, fit: 1 })];
}

/** Makes a polluter tremble or flicker until it is cleaned, and then spring up as what replaces it. */
export const polluterSystem = system(Polluter, (board: BoardScene, body, polluter) => {
  const { space } = polluter.site;
  const model = siteModel(board, polluter.site) ?? "";
  if (polluter.poses?.shot.model !== model) polluter.poses = createPoses(board, { model });
  const fit = fitTo(polluter, polluter.poses.plain);
  const reaction = find(board, board.spaces[space - 1], SpaceReaction);
  const progress = reaction?.kind === "change" ? progressOf(board, reaction, 1300) : 1;
  const spring = Math.sin(progress * 16) * (1 - progress) * 0.2 * liveliness(board);
  const tremble = board.displayed.cleaned.has(space) ? 0 : wave(board, 900, hash(space)) * 0.012;
  setTexture(board, body, inPose(board, polluter.poses, wave(board, 760, hash(space)) > 0 ? "flicker" : "plain"));
  scale(board, body, fit * (1 - spring / 2), fit * (1 + spring + tremble));
});
