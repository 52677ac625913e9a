import { POND_KIND } from "../protocol/kind";
import type { Db } from "../../../classroom/server/database/db";
import type { RoomRow } from "../../../classroom/server/database/schema";
import type { ServeGame } from "../../../classroom/server/game";
import { pondRequests } from "./requests";
import { createMatches } from "./matches";
import { changePond, readPond, viewOf } from "./ponds";
import { servePondRoutes } from "./routes";
import { holdIn, nextFrame, resume } from "./running";
import { ponds } from "./schema";

/** The pond, and the last saved moment of a match to look at until its owner sends a newer one. */
async function stateOf(db: Db, room: RoomRow): Promise<object> {
  const state = await readPond(db, room);
  const { stage, snapshot } = state.pond;
  const saved = stage === "playing" &&
    snapshot && { frame: nextFrame({ ...resume(state.pond, snapshot), hold: holdIn(state) }) };
  return { pond: viewOf(state), ...saved };
}

/** Serves Hippo Pond's rooms, and runs their matches. */
export const serveGame: ServeGame = (context) => {
  const matches = createMatches(context);
  servePondRoutes(context, matches);
  return {
    rooms: {
      kind: POND_KIND,
      requests: pondRequests(context, matches),
      deviceState: (db, { room }) => stateOf(db, room),
      teacherState: stateOf,
      onPupilChanged: async ({ room }) => void (await changePond(context, room.id, () => ({}))),
    },
    busyTables: [ponds],
    jobs: [{ everyMs: 1000, run: matches.claim }],
    close: matches.close,
  };
};
