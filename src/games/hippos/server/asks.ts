import { POND_ASKS } from "../protocol/pond";
import { thingLaunched } from "../rules/grammar";
import type { PondSettings } from "../rules/settings";
import { askTable, type Asker, type AskTable } from "../../../classroom/server/asks";
import type { Context } from "../../../classroom/server/context";
import { refuse } from "../../../classroom/server/refuse";
import { requireAdmitted } from "../../../classroom/server/rooms/devices";
import { readRoom } from "../../../classroom/server/rooms/rooms";
import type { Matches } from "./matches";
import { changePond, readScene, type Scene } from "./ponds";
import { pondEvents } from "./schema";
import { lead, sit } from "./seating";

/** Together has no set number of launches, but a row must have an end. */
const MOST_LAUNCHES = 1000;

function admitted(scene: Scene, asker: Asker): Scene {
  const device = scene.devices.find(({ id }) => id === asker.device) ?? refuse("seat-unknown");
  requireAdmitted({ room: scene.room, device });
  return scene;
}

function conducted(scene: Scene, asker: Asker): Scene {
  return admitted(scene, asker).pond.roles[asker.device] === "conductor" ? scene : refuse("forbidden");
}

/** What a device in a pond's room can ask. Only steering does not go through the database. */
export function pondAsks(context: Context, matches: Matches): AskTable {
  return askTable(context, POND_ASKS, {
    sit: (_, asker, { role }) =>
      changePond(context, asker.room, (scene) => sit(admitted(scene, asker), asker.device, role)),

    steer: async (_, asker, { aim }) => (matches.steer({ ...asker, aim }), {}),

    "pick-mode": (_, asker, { mode }) =>
      changePond(context, asker.room, (scene) => {
        const { room, pond } = conducted(scene, asker);
        if ((room.settings as PondSettings).isModeFixed) refuse("forbidden");
        return pond.stage === "playing" ? refuse("table-started") : { mode };
      }),

    async lead(_, asker, message) {
      const reply = await changePond(context, asker.room, (scene) => lead(conducted(scene, asker), message));
      matches.nudge(asker.room);
      return reply;
    },

    async press(_, asker, { id, match, symbol }) {
      const db = await context.db();
      const { pond } = conducted(await readScene(db, await readRoom(db, asker.room)), asker);
      if (match !== pond.match || !pond.snapshot) refuse("stale");
      const when = { at: context.now(), serial: 0, match, mode: pond.snapshot.setup.mode };
      await db
        .insert(pondEvents)
        .values({ ...asker, ...when, id, seat: "conductor", event: "select", item: symbol })
        .onConflictDoNothing();
      return {};
    },

    async launch(_, asker, { match, ...launch }) {
      const reply = await changePond(context, asker.room, (scene) => {
        const { room, pond } = conducted(scene, asker);
        if (pond.launches.some(({ id }) => id === launch.id)) return null;
        if (match !== pond.match || pond.stage !== "playing" || !pond.snapshot) refuse("stale");
        if (room.isPaused) refuse("paused");
        if (pond.launches.length >= MOST_LAUNCHES) refuse("too-many");
        const last = pond.launches.findLast(({ thing }) => thing)?.thing ?? null;
        if (!thingLaunched(launch, last, pond.snapshot.setup)) refuse("illegal-move");
        return { launches: [...pond.launches, { ...launch, device: asker.device }] };
      });
      matches.nudge(asker.room);
      return reply;
    },
  });
}
