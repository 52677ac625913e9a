import type { World } from "../../../../../components/world";
import { matchOf } from "../../../../../systems/rules/lookup";
import { type BoardHost, openBoard } from "../../../../../systems/board/open-board";
import { type HeadStart, headStartOn } from "../../../../../systems/board/terrain/head-start";
import { baker } from "../../../../platform/art";
import { content, loadBundle, mods } from "../../../../platform/content";
import { openStage } from "../../../../platform/renderer";
import { isStill } from "../../../../platform/settings";
import { sound } from "../../../../platform/sound";
import { openEasel } from "../../../../platform/terrain";
import { eagerBaker, sceneryOf } from "./first-screen";

let rehearsed: { board: string; packs: unknown; headStart: HeadStart; layout: BoardHost["layout"] } | undefined;

const boardOf = (world: World): string => world.components.Match.board[matchOf(world)];
const nothing = (): void => {};

/** Fetches and starts what the page lends a board. */
export async function openHost(world: World): Promise<Omit<BoardHost, "easel" | "onCamera" | "onShown">> {
  // The spaces' numbers are painted on a canvas, which does not wait for a font.
  const font = document.fonts.load("600 18px Fredoka").catch(() => []);
  const [stage] = await Promise.all([openStage(), loadBundle("cast", ...sceneryOf(boardOf(world))), font]);
  const page = { width: innerWidth, height: innerHeight };
  return { stage, baker, sound, page, scenery: content.peek(), isStill: () => isStill() || document.hidden };
}

/** The easel and layout of the last rehearsal if that was of this match's board, or else a new easel. */
export function takeRehearsal(world: World): Pick<BoardHost, "easel" | "layout"> {
  const isUsable =
    rehearsed?.board === boardOf(world) && rehearsed.packs === mods.peek() && !rehearsed.headStart.isBroken();
  const [easel, layout] = [rehearsed?.headStart.take(), rehearsed?.layout];
  rehearsed = undefined;
  if (easel && isUsable) return { easel, layout };
  easel?.close();
  return { easel: openEasel() };
}

/** Opens a board unseen and closes it again, which sets the workers to bake and paint its first screen ahead of time. */
export async function rehearse(world: World, signal: AbortSignal): Promise<void> {
  const headStart = headStartOn(openEasel());
  const host = await openHost(world).catch(nothing);
  if (!host || signal.aborted) return headStart.take().close();
  rehearsed?.headStart.take().close();
  const board = openBoard(world, {
    ...host,
    stage: {
      ...host.stage,
      wake: nothing,
      show: (scene) => (scene.resize(host.page.width, host.page.height), nothing),
    },
    baker: eagerBaker,
    sound: { play: nothing, setAmbience: nothing, setMusic: nothing },
    easel: headStart.rehearsal,
    onCamera: nothing,
    onShown: nothing,
  });
  rehearsed = { board: boardOf(world), packs: mods.peek(), headStart, layout: board.layout };
  board.drawn.catch(nothing);
  board.close();
}
