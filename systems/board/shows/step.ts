import { get, remove } from "../../render";
import { linear, tween } from "../../render/motion";
import type { BoardScene, EventOf } from "../board";
import { clamp, mix, type Point } from "../layout/geometry";
import { shortcutAt } from "../layout/trail";
import { react, SpaceReaction, TokenReaction } from "../parts/reactions";
import { throwSparks } from "../parts/sparks";
import { hop, HOP_MS, Walker } from "../parts/walker";

const MOST_SHORTCUT_HOPS = 6;

/** Hops a token to its next space, or along a shortcut's boardwalk. */
export async function showStep(board: BoardScene, event: EventOf<"stepped">): Promise<void> {
  const { spaces, shortcuts } = board.layout.trail;
  const [start, end, token] = [spaces[event.from - 1], spaces[event.to - 1], board.tokens[event.seat]];
  const shortcut = event.way === "shortcut" ? shortcuts.find(({ from }) => from === event.from) : undefined;
  const hops = shortcut ? clamp(Math.round((shortcut.east - shortcut.west) / 140), 1, MOST_SHORTCUT_HOPS) : 1;
  const stop = (index: number): Point => {
    const x = mix(start.x, end.x, index / hops);
    return shortcut && index % hops !== 0 ? { x, y: shortcutAt(shortcut, x) + 14 } : index === 0 ? start : end;
  };
  remove(board, token, TokenReaction);
  for (let index = 0; index < hops; index++) {
    const [from, to] = [stop(index), stop(index + 1)];
    await tween(board, token, HOP_MS, (progress) => hop(get(board, token, Walker), from, to, progress), linear);
    board.sound.play(event.way === "back" ? "step-back" : "step", { rate: 1 + (event.to % 6) * 0.04 });
    throwSparks(board, "dust", { x: to.x, y: to.y - 14 }, 4, 52);
  }
  react(board, board.spaces[event.to - 1], SpaceReaction, "dip");
}
