import { eq, sql } from "drizzle-orm";
import type { Pond, Seat } from "../protocol/pond";
import { takeFrame } from "../rules/schedule";
import { restorePond } from "../rules/snapshot";
import type { Context } from "../../../classroom/server/context";
import type { Db } from "../../../classroom/server/database/db";
import type { DeviceRow, RoomRow } from "../../../classroom/server/database/schema";
import { refuse } from "../../../classroom/server/refuse";
import { devicesIn } from "../../../classroom/server/rooms/devices";
import { inRoom, tellRoom } from "../../../classroom/server/rooms/rooms";
import { ponds, type PondRow } from "./schema";

/** A pond with its room and all the room's devices. */
export interface PondInRoom {
  room: RoomRow;
  pond: PondRow;
  devices: DeviceRow[];
}

/** The next revision of a pond, for an update's `set`. */
export const NEXT_POND = { revision: sql`${ponds.revision} + 1` };

/** Reads all that there is to know of a pond's room. */
export async function readPond(db: Db, room: RoomRow): Promise<PondInRoom> {
  const [pond] = await db.select().from(ponds).where(eq(ponds.room, room.id));
  return { room, pond: pond ?? refuse("not-found"), devices: await devicesIn(db, room.id) };
}

/** The device in a seat. A removed pupil holds none, but has it back on being readmitted if nobody has taken it. */
export function holderOf({ pond, devices }: PondInRoom, seat: Seat): DeviceRow | undefined {
  return devices.find(({ id, admitted }) => pond.roles[id] === seat && admitted > 0);
}

/** A pond as everyone in its room is told of it. */
export function viewOf({ pond, devices }: PondInRoom): Pond {
  const { room: id, revision, stage, match, mode, roles, snapshot } = pond;
  const present = devices.filter((device) => roles[device.id] && device.admitted > 0);
  const seated = present.filter((device) => roles[device.id] !== "spectator");
  return {
    ...{ id, revision, stage, match, mode },
    seats: Object.fromEntries(
      seated.map(({ id, pupils }) => [roles[id], { device: id, nickname: pupils[0].nickname }]),
    ),
    spectators: present.filter((device) => !seated.includes(device)).map((device) => device.id),
    setup: snapshot?.setup ?? null,
    ending: stage === "over" && snapshot ? takeFrame(restorePond(snapshot)) : null,
  };
}

/** Changes a pond while holding its room, and tells everyone. `decide` gives null to change nothing. */
export async function changePond(
  context: Context,
  id: string,
  decide: (state: PondInRoom) => Partial<PondRow> | null,
): Promise<{ update: { pond: Pond } }> {
  const state = await inRoom(context, id, async (tx, room) => {
    const before = await readPond(tx, room);
    const change = decide(before);
    if (!change) return before;
    const [pond] = await tx
      .update(ponds)
      .set({ ...change, ...NEXT_POND })
      .where(eq(ponds.room, id))
      .returning();
    return { ...before, pond };
  });
  const update = { pond: viewOf(state) };
  tellRoom(context, state.room, update);
  return { update };
}
