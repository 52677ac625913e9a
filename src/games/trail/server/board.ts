import { GAME_ASKS } from "../protocol/games";
import { BOARD_KIND } from "../protocol/room";
import { askTable } from "../../../classroom/server/asks";
import type { Context } from "../../../classroom/server/context";
import type { ServedGame } from "../../../classroom/server/served-game";
import { serveRoomKind } from "../../../classroom/server/rooms/channels";
import { pupilAsks, type OnRenamed } from "../../../classroom/server/rooms/pupils";
import { namesIn, viewFor } from "./announce";
import { playBots } from "./bots";
import { createBoard } from "./content";
import { report, serveHandIn, start } from "./device-games";
import { gamesIn, hasPlayed, readGame, summaryOf } from "./games";
import { begin, followRename, leave, sit } from "./lobby";
import { serveOpening } from "./opening";
import { serveOutcome, summary } from "./outcome";
import { servePacks } from "./packs";
import { serveBoardProjector } from "./projector";
import { adjust, move } from "./tables";
import { listingOf } from "./view";

/** Serves the board game's rooms. */
export function serveBoard(context: Context): ServedGame {
  const board = createBoard(context);
  const onRenamed: OnRenamed = (seated) => followRename(board, seated);
  servePacks(board);
  serveOpening(board);
  serveOutcome(board);
  serveHandIn(board);
  serveBoardProjector(board);

  serveRoomKind(board, {
    kind: BOARD_KIND,
    asks: {
      ...pupilAsks(board, { onRenamed, hasPlayed }),
      ...askTable(board, GAME_ASKS, { start, report, sit, begin, move, adjust, leave, summary }),
    },
    async deviceState(db, { room, device }) {
      const game = await readGame(db, device.game);
      const gathering = await gamesIn(db, room.id, "gathering");
      const names = await namesIn(db, gathering);
      return {
        games: game ? [await viewFor(board, db, game, device.id)] : [],
        tables: gathering.map((table) => listingOf(table, names)),
      };
    },
    teacherState: async (db, room) => ({ games: (await gamesIn(db, room.id)).map(summaryOf) }),
  });

  return { onRenamed, chores: [{ everyMs: 250, run: () => playBots(board) }] };
}
