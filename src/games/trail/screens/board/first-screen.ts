// What a board's first screen needs that can be begun before the game's own code has come.
import { entryOf } from "../../../../../content/content";
import type { Baker } from "../../../../../systems/render/bake/baker";
import { bakeFirstProps } from "../../../../../systems/board/terrain/first-props";
import { baker } from "../../../../platform/art";
import { content, loadBundle, mods } from "../../../../platform";
import { warmTileWorker } from "../../../../platform/terrain";

/** Hands each shot to the worker at once, so that it goes on baking while this thread is busy. */
export const eagerBaker: Baker = { bake: (shot, options) => baker.bake(shot, { atOnce: options?.urgent ?? true }) };

/** The default board of a game with no packs is the one case that is sure to need none of the other boards' scenery. */
export function sceneryOf(board: string): string[] {
  const isPlain = mods.peek().length === 0 && board === content.peek().rules.defaults.board;
  return isPlain ? ["scenery"] : ["scenery", "more-scenery"];
}

/** Fetches a board's scenery, starts its painter, and sets the baker to work on its first screen. */
export async function bakeAhead(board: string, signal: AbortSignal): Promise<void> {
  warmTileWorker();
  await loadBundle(...sceneryOf(board));
  if (signal.aborted) return;
  const page = { width: innerWidth, height: innerHeight };
  bakeFirstProps(content.peek(), entryOf(content.peek(), "boards", board), page, eagerBaker);
}
