import { useEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "../../../content/schema/board";
import { createGame } from "../../../systems/game";
import { createLayout } from "../../../systems/board/layout/layout";
import type { Row } from "../../../systems/board/overview";
import { readShown } from "../../../systems/board/shown";
import { dressingOf, type Wardrobe } from "../../../systems/board/terrain/dressing";
import { createPainter } from "../../../systems/board/terrain/painter";
import { baker } from "../../platform/art";
import { content } from "../../platform/content";
import { openEasel } from "../../platform/terrain";

/** The land is painted again only once the presses have paused for this long. The spots on it never wait. */
const PAUSE_MS = 150;

/** Paints the land of one row, at so many pixels to a unit of the world. */
export type PaintLand = (row: Row, density: number) => Promise<ImageBitmap>;

/** A board as a game on it would begin, on an average day. */
export function useBoardScenery(board: Board): Wardrobe {
  const now = content.value;
  return useMemo(() => {
    const steady = { ...now, rules: { ...now.rules, air: { ...now.rules.air, variation: 0 } } };
    const [character] = now.characters.keys();
    const world = createGame(steady, { seed: 1, board: board.id, players: [{ character }] });
    return { content: now, layout: createLayout(now, board), shown: readShown(world) };
  }, [now, board]);
}

/** The game's own painter, at work on a board. With no board, or while it is changing, there is none. */
export function usePainter(wardrobe: Wardrobe | null): PaintLand | undefined {
  const [ready, setReady] = useState<{ wardrobe: Wardrobe; paintLand: PaintLand }>();
  useEffect(() => {
    if (!wardrobe) return;
    let easel: ReturnType<typeof openEasel> | undefined;
    const timer = setTimeout(() => {
      const paint = createPainter(wardrobe.layout, wardrobe.content.models, baker, (easel = openEasel()));
      const paintLand: PaintLand = ({ left, right, top, bottom }, density) => {
        const [columns, rows] = [right - left, bottom - top].map((length) => Math.round(length * density));
        return paint({ x: left, y: top, columns, rows, density, dressing: dressingOf(wardrobe, left, right, true) });
      };
      setReady({ wardrobe, paintLand });
    }, PAUSE_MS);
    return () => (clearTimeout(timer), easel?.close(), setReady(undefined));
  }, [wardrobe]);
  return ready?.wardrobe === wardrobe ? ready.paintLand : undefined;
}
