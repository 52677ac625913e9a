import { signal as createSignal } from "@preact/signals";
import { displayedOf } from "../../../../../systems/board/displayed";
import type { World } from "../../../../../components/world";
import { matchOf } from "../../../../../systems/rules/lookup";
import { type BoardHost, openBoard } from "../../../../../systems/board/open-board";
import { type TilePrefetch, prefetchOn } from "../../../../../systems/board/terrain/prefetch";
import { baker } from "../../../../platform/art";
import { content, loadBundle, mods } from "../../../../platform/content";
import { openStage } from "../../../../platform/renderer";
import { isStill } from "../../../../platform/settings";
import { sound } from "../../../../platform/sound";
import { openTileWorker } from "../../../../platform/terrain";
import { eagerBaker, sceneryOf } from "./first-screen";

let rehearsed: { board: string; packs: unknown; prefetch: TilePrefetch; layout: BoardHost["layout"] } | undefined;

const boardOf = (world: World): string => world.components.Match.board[matchOf(world)];
const nothing = (): void => {};

/** Fetches and starts what the page lends a board. */
export async function openHost(world: World): Promise<Omit<BoardHost, "worker" | "onCamera" | "displayed">> {
  // The spaces' numbers are painted on a canvas, which does not wait for a font.
  const font = document.fonts.load("600 18px Fredoka").catch(() => []);
  const [stage] = await Promise.all([openStage(), loadBundle("cast", ...sceneryOf(boardOf(world))), font]);
  const page = { width: innerWidth, height: innerHeight };
  return { stage, baker, sound, page, scenery: content.peek(), isStill: () => isStill() || document.hidden };
}

/** The worker and layout of the last rehearsal if that was of this match's board, or else a new worker. */
export function takeRehearsal(world: World): Pick<BoardHost, "worker" | "layout"> {
  const isUsable =
    rehearsed?.board === boardOf(world) && rehearsed.packs === mods.peek() && !rehearsed.prefetch.isBroken();
  const [worker, layout] = [rehearsed?.prefetch.take(), rehearsed?.layout];
  rehearsed = undefined;
  if (worker && isUsable) return { worker, layout };
  worker?.close();
  return { worker: openTileWorker() };
}

/** Opens a board unseen and closes it again, which sets the workers to bake and paint its first screen ahead of time. */
export async function rehearse(world: World, signal: AbortSignal): Promise<void> {
  const prefetch = prefetchOn(openTileWorker());
  const host = await openHost(world).catch(nothing);
  if (!host || signal.aborted) return prefetch.take().close();
  rehearsed?.prefetch.take().close();
  const board = openBoard(world, {
    ...host,
    stage: {
      ...host.stage,
      wake: nothing,
      show: (scene) => (scene.resize(host.page.width, host.page.height), nothing),
    },
    baker: eagerBaker,
    sound: { play: nothing, setAmbience: nothing, setMusic: nothing },
    worker: prefetch.rehearsal,
    onCamera: nothing,
    displayed: createSignal(displayedOf(world)),
  });
  rehearsed = { board: boardOf(world), packs: mods.peek(), prefetch, layout: board.layout };
  board.drawn.catch(nothing);
  board.close();
}
