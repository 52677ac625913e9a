import { useEffect, useMemo, useState } from "preact/hooks";
import { entryOf } from "../../../../../content/content";
import { createGame } from "../../../../../systems/game";
import { createLayout } from "../../../../../systems/board/layout/layout";
import type { PaintedBoard } from "../../../../../systems/board/overview";
import { displayedOf } from "../../../../../systems/board/displayed";
import { createPainter } from "../../../../../systems/board/terrain/painter";
import { baker } from "../../../../platform/art";
import { content } from "../../../../platform";
import { openTileWorker } from "../../../../platform/terrain";
import type { BoardSettings } from "../../protocol/room";

function openScenery({ board, season }: BoardSettings, worker: ReturnType<typeof openTileWorker>): PaintedBoard {
  const now = content.peek();
  const [character] = now.characters.keys();
  const layout = createLayout(now, entryOf(now, "boards", board));
  const displayed = displayedOf(createGame(now, { seed: 1, board, season, players: [{ character }] }));
  return { content: now, layout, displayed, baker, paint: createPainter(layout, now.models, baker, worker) };
}

/** A room's board, cleaned from west to east by a share from 0 to 1: its polluters give way, and its smog lifts. */
export function useScenery(settings: BoardSettings, share: number): PaintedBoard | undefined {
  const [board, setBoard] = useState<PaintedBoard>();
  useEffect(() => {
    const worker = openTileWorker();
    setBoard(openScenery(settings, worker));
    return worker.close;
  }, []);
  return useMemo(() => {
    if (!board) return undefined;
    const isReached = (space: number) => space <= share * board.layout.trail.spaces.length;
    const cleaned = new Set(board.layout.sites.map(({ space }) => space).filter(isReached));
    const cities = board.displayed.cities.filter(({ space }) => !isReached(space));
    return { ...board, displayed: { ...board.displayed, cleaned, cities } };
  }, [board, share]);
}
