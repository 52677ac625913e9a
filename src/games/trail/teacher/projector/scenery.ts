import { useEffect, useMemo, useState } from "preact/hooks";
import { entryOf } from "../../../../../content/content";
import { createGame } from "../../../../../systems/game";
import { createLayout } from "../../../../../systems/board/layout/layout";
import type { PaintedBoard } from "../../../../../systems/board/overview";
import { readShown } from "../../../../../systems/board/shown";
import { createPainter } from "../../../../../systems/board/terrain/painter";
import { baker } from "../../../../platform/art";
import { content } from "../../../../platform/content";
import { openEasel } from "../../../../platform/terrain";
import type { BoardSettings } from "../../protocol/room";

function openScenery({ board, season }: BoardSettings, easel: ReturnType<typeof openEasel>): PaintedBoard {
  const now = content.peek();
  const [character] = now.characters.keys();
  const layout = createLayout(now, entryOf(now, "boards", board));
  const shown = readShown(createGame(now, { seed: 1, board, season, players: [{ character }] }));
  return { content: now, layout, shown, baker, paint: createPainter(layout, now.models, baker, easel) };
}

/** A room's board, cleaned from west to east by a share from 0 to 1: its polluters give way, and its smog lifts. */
export function useScenery(settings: BoardSettings, share: number): PaintedBoard | undefined {
  const [board, setBoard] = useState<PaintedBoard>();
  useEffect(() => {
    const easel = openEasel();
    setBoard(openScenery(settings, easel));
    return easel.close;
  }, []);
  return useMemo(() => {
    if (!board) return undefined;
    const isReached = (space: number) => space <= share * board.layout.trail.spaces.length;
    const cleaned = new Set(board.layout.sites.map(({ space }) => space).filter(isReached));
    const aqhi = new Map([...board.shown.aqhi].filter(([space]) => !isReached(space)));
    return { ...board, shown: { ...board.shown, cleaned, aqhi } };
  }, [board, share]);
}
