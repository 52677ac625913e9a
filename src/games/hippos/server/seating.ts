import { newToken } from "../../../classroom/protocol/codes";
import type { Role, Seat } from "../protocol/pond";
import { EDGES } from "../rules/edges";
import { setupFor, type PondSettings } from "../rules/settings";
import { takeSnapshot } from "../rules/snapshot";
import { createPond } from "../rules/world";
import { refuse } from "../../../classroom/server/refuse";
import { holderOf, type PondInRoom } from "./ponds";
import type { PondRow } from "./schema";

type Change = Partial<PondRow> | null;

const isHippo = (role: Role | null | undefined): boolean => EDGES.some((edge) => edge === role);

/** Empties a seat. A hippo's score belongs to one child, so its seat does not change hands during a match. */
export function freeSeat({ pond }: PondInRoom, seat: Seat): { roles: PondRow["roles"] } {
  if (pond.stage === "playing" && isHippo(seat)) refuse("table-started");
  return { roles: Object.fromEntries(Object.entries(pond.roles).filter(([, role]) => role !== seat)) };
}

/** Gives a device a role in place of the one that it had, or with null none. */
export function sit(state: PondInRoom, device: string, role: Role | null): Change {
  const { [device]: had = null } = state.pond.roles;
  if (had === role) return null;
  if (state.pond.stage === "playing" && isHippo(had)) refuse("table-started");
  const isSeat = role !== null && role !== "spectator";
  if (isSeat && holderOf(state, role)) refuse("table-full");
  const roles = { ...(isSeat ? freeSeat(state, role) : state.pond).roles };
  if (role) roles[device] = role;
  else delete roles[device];
  return { roles };
}

/** Makes a device the conductor in place of any other. */
export function appoint(state: PondInRoom, device: string): Change {
  if (!state.devices.some(({ id, admitted }) => id === device && admitted > 0)) refuse("not-found");
  return sit({ ...state, pond: { ...state.pond, ...freeSeat(state, "conductor") } }, device, "conductor");
}

function start(state: PondInRoom): Change {
  const { room, pond } = state;
  if (room.isPaused) refuse("paused");
  const taken = EDGES.filter((edge) => holderOf(state, edge));
  const setup = setupFor({ ...(room.settings as PondSettings), mode: pond.mode }, taken, newToken());
  if (!holderOf(state, "conductor") || setup.hippos.length === 0) refuse("table-too-small");
  // A removed pupil's edge goes to a robot, and must not be theirs again if they are readmitted meanwhile.
  const roles = Object.fromEntries(
    Object.entries(pond.roles).filter(([, role]) => !isHippo(role) || taken.some((edge) => edge === role)),
  );
  const snapshot = takeSnapshot(createPond(setup));
  return { stage: "playing", match: pond.match + 1, roles, snapshot, launches: [], heard: 0, isStopping: false };
}

/** Moves a pond on from the match that the sender last saw. If it has moved on already, nothing changes. */
export function lead(
  state: PondInRoom,
  { action, match }: { action: "start" | "stop" | "gather"; match: number },
): Change {
  const { room, pond } = state;
  if (room.endedAt !== null) refuse("room-ended");
  if (match !== pond.match) return null;
  if (pond.stage === "playing") return action === "stop" ? { isStopping: true } : null;
  if (action === "start") return start(state);
  return action === "gather" ? { stage: "gathering", snapshot: null, launches: [], heard: 0 } : null;
}
