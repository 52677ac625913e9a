import { POND_REQUESTS } from "../protocol/pond";
import { thingLaunched } from "../rules/grammar";
import type { PondSettings } from "../rules/settings";
import { requestHandlers, type Sender, type RequestHandlers } from "../../../classroom/server/requests";
import type { Context } from "../../../classroom/server/context";
import { refuse } from "../../../classroom/server/refuse";
import { requireAdmitted } from "../../../classroom/server/rooms/devices";
import { readRoom } from "../../../classroom/server/rooms/rooms";
import type { Matches } from "./matches";
import { changePond, readPond, type PondInRoom } from "./ponds";
import { pondEvents } from "./schema";
import { lead, sit } from "./seating";

/** Together has no set number of launches, but a row must have an end. */
const MOST_LAUNCHES = 1000;

function admitted(state: PondInRoom, sender: Sender): PondInRoom {
  const device = state.devices.find(({ id }) => id === sender.id) ?? refuse("seat-unknown");
  requireAdmitted(state.room, device);
  return state;
}

function conducted(state: PondInRoom, sender: Sender): PondInRoom {
  return admitted(state, sender).pond.roles[sender.id] === "conductor" ? state : refuse("forbidden");
}

/** What a device in a pond's room can request. Only steering does not go through the database. */
export function pondRequests(context: Context, matches: Matches): RequestHandlers {
  return requestHandlers(context, POND_REQUESTS, {
    sit: (_, sender, { role }) =>
      changePond(context, sender.room, (state) => sit(admitted(state, sender), sender.id, role)),

    steer: async (_, sender, { aim }) => (matches.steer({ ...sender, aim }), {}),

    "pick-mode": (_, sender, { mode }) =>
      changePond(context, sender.room, (state) => {
        const { room, pond } = conducted(state, sender);
        if ((room.settings as PondSettings).isModeFixed) refuse("forbidden");
        return pond.stage === "playing" ? refuse("table-started") : { mode };
      }),

    async lead(_, sender, message) {
      const reply = await changePond(context, sender.room, (state) => lead(conducted(state, sender), message));
      matches.nudge(sender.room);
      return reply;
    },

    async press(_, sender, { id, match, symbol }) {
      const db = await context.db();
      const { pond } = conducted(await readPond(db, await readRoom(db, sender.room)), sender);
      if (match !== pond.match || !pond.snapshot) refuse("stale");
      const when = { at: context.now(), serial: 0, match, mode: pond.snapshot.setup.mode };
      await db
        .insert(pondEvents)
        .values({ ...when, id, room: sender.room, device: sender.id, seat: "conductor", event: "select", item: symbol })
        .onConflictDoNothing();
      return {};
    },

    async launch(_, sender, { match, ...launch }) {
      const reply = await changePond(context, sender.room, (state) => {
        const { room, pond } = conducted(state, sender);
        if (pond.launches.some(({ id }) => id === launch.id)) return null;
        if (match !== pond.match || pond.stage !== "playing" || !pond.snapshot) refuse("stale");
        if (room.isPaused) refuse("paused");
        if (pond.launches.length >= MOST_LAUNCHES) refuse("too-many");
        const last = pond.launches.findLast(({ thing }) => thing)?.thing ?? null;
        if (!thingLaunched(launch, last, pond.snapshot.setup)) refuse("illegal-move");
        return { launches: [...pond.launches, { ...launch, device: sender.id }] };
      });
      matches.nudge(sender.room);
      return reply;
    },
  });
}
