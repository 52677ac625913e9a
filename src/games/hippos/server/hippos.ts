import { POND_KIND } from "../protocol/kind";
import type { Context } from "../../../classroom/server/context";
import type { Db } from "../../../classroom/server/database/db";
import type { RoomRow } from "../../../classroom/server/database/schema";
import { serveRoomKind } from "../../../classroom/server/rooms/channels";
import type { ServedGame } from "../../../classroom/server/served-game";
import { pondAsks } from "./asks";
import { createMatches } from "./matches";
import { changePond, readScene, viewOf } from "./ponds";
import { servePondRoutes } from "./routes";
import { holdIn, nextFrame, resume } from "./running";

/** The pond, and the last saved moment of a match to look at until its owner sends a newer one. */
async function stateOf(db: Db, room: RoomRow): Promise<object> {
  const scene = await readScene(db, room);
  const { stage, snapshot } = scene.pond;
  const saved = stage === "playing" &&
    snapshot && { frame: nextFrame({ ...resume(scene.pond, snapshot), hold: holdIn(scene) }) };
  return { pond: viewOf(scene), ...saved };
}

/** Serves Hippo Pond's rooms, and runs their matches. */
export function serveHippos(context: Context): ServedGame {
  const matches = createMatches(context);
  servePondRoutes(context, matches);
  serveRoomKind(context, {
    kind: POND_KIND,
    asks: pondAsks(context, matches),
    deviceState: (db, { room }) => stateOf(db, room),
    teacherState: stateOf,
  });
  return {
    chores: [{ everyMs: 1000, run: matches.claim }],
    onRenamed: async ({ room }) => void (room.kind === POND_KIND && (await changePond(context, room.id, () => ({})))),
    close: matches.close,
  };
}
