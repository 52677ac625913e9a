import { GAME_REQUESTS } from "../protocol/games";
import { TRAIL_REFUSALS } from "../protocol/refusals";
import { BOARD_KIND } from "../protocol/room";
import { requestHandlers } from "../../../classroom/server/requests";
import type { ServeGame } from "../../../classroom/server/game";
import type { RoomKind } from "../../../classroom/server/rooms/kinds";
import { pupilRequests, type OnPupilChanged } from "../../../classroom/server/rooms/pupils";
import { namesIn, viewFor } from "./announce";
import { playBots } from "./bots";
import { createTrailContext } from "./context";
import { report, serveHandIn, start } from "./device-games";
import { gamesIn, hasPlayed, readGame, summaryOf } from "./games";
import { begin, followRename, leave, sit } from "./lobby";
import { serveOpening } from "./opening";
import { serveOutcome, summary } from "./outcome";
import { games } from "./schema";
import { adjust, move } from "./tables";
import { listingOf } from "./view";

/** Serves the trail's rooms. */
export const serveGame: ServeGame = (classroom) => {
  const context = createTrailContext(classroom);
  const onPupilChanged: OnPupilChanged = (seated) => followRename(context, seated);
  serveOpening(context);
  serveOutcome(context);
  serveHandIn(context);

  const rooms: RoomKind = {
    kind: BOARD_KIND,
    onPupilChanged,
    requests: {
      ...pupilRequests(context, { onPupilChanged, hasPlayed }),
      ...requestHandlers(context, GAME_REQUESTS, { start, report, sit, begin, move, adjust, leave, summary }),
    },
    async deviceState(db, { room, device }) {
      const game = await readGame(db, device.game);
      const gathering = await gamesIn(db, room.id, "gathering");
      const names = await namesIn(db, gathering);
      return {
        games: game ? [await viewFor(context, game, device.id)] : [],
        tables: gathering.map((table) => listingOf(table, names)),
      };
    },
    teacherState: async (db, room) => ({ games: (await gamesIn(db, room.id)).map(summaryOf) }),
  };
  return {
    rooms,
    refusals: TRAIL_REFUSALS,
    busyTables: [games],
    jobs: [{ everyMs: 250, run: () => playBots(context) }],
  };
};
