import { newToken } from "../../../classroom/protocol/codes";
import type { SentFrame } from "../protocol/pond";
import type { PondEvent } from "../rules/frame";
import { setAway, steer } from "../rules/hippos";
import { launch } from "../rules/launching";
import { stepPond, takeFrame } from "../rules/schedule";
import { restorePond } from "../rules/snapshot";
import type { Snapshot } from "../rules/snapshot-schema";
import type { PondWorld } from "../rules/world";
import { holderOf, type PondInRoom } from "./ponds";
import type { LogRow, PondRow } from "./schema";

/** More frames than one owner could send in the week that a room stays open. */
const FRAMES_A_TERM = 2 ** 26;

/** A match in the memory of the process that owns it. */
export interface RunningMatch extends Pick<PondRow, "room" | "match" | "term" | "heard" | "roles" | "savedAt"> {
  world: PondWorld;
  /** Undefined until {@link follow} has told it who is there. */
  hold?: SentFrame["hold"];
  /** Log rows that the next save writes, together with the scores that they add up to. */
  unsaved: LogRow[];
  /** How many frames it has sent, and how many rows it has logged. */
  sent: number;
  logged: number;
}

/** Takes up a match from its row. */
export function resume({ room, match, term, heard, roles, savedAt }: PondRow, snapshot: Snapshot): RunningMatch {
  const world = restorePond(snapshot);
  return { room, match, term, heard, roles, savedAt, world, unsaved: [], sent: 0, logged: 0 };
}

/** A row of a match's log. One about a hippo names the device on its edge. */
export function logRow(
  running: RunningMatch,
  at: number,
  fields: Pick<LogRow, "seat" | "event"> & Partial<LogRow>,
): LogRow {
  const { room, match, roles, world } = running;
  const device = Object.keys(roles).find((id) => roles[id] === fields.seat) ?? null;
  return { room, match, mode: world.setup.mode, id: newToken(), at, serial: ++running.logged, device, ...fields };
}

function logged(running: RunningMatch, now: number, happen: () => void, by: Partial<LogRow> = {}): void {
  const before = running.world.events.length;
  happen();
  for (const event of running.world.events.slice(before))
    running.unsaved.push(logRow(running, now, { ...fieldsOf(event), ...by }));
}

function fieldsOf(event: PondEvent): Pick<LogRow, "seat" | "event"> & Partial<LogRow> {
  if (event.type === "launch") return { seat: "conductor", event: "launch", verb: event.said.verb, item: event.thing };
  const { edge, thing, outcome, points, score } = event;
  return { seat: edge, event: outcome === "trap" ? "trap" : "catch", item: thing, outcome, points, score };
}

/** Why a room's match has to stand still, if it has to. */
export function holdIn(state: PondInRoom): SentFrame["hold"] {
  if (state.room.isPaused) return "paused";
  return holderOf(state, "conductor")?.socket ? null : "no-conductor";
}

/** Brings a match up to date with its room: who is there, whether it is paused, and what has been launched. */
export function follow(running: RunningMatch, state: PondInRoom, now: number): void {
  const { world } = running;
  running.roles = state.pond.roles;
  running.hold = holdIn(state);
  for (const { edge, isBot } of world.setup.hippos) setAway(world, edge, !isBot && !holderOf(state, edge)?.socket);
  for (const { device, ...sentence } of state.pond.launches.slice(running.heard)) {
    logged(running, now, () => launch(world, sentence), { device });
    running.heard++;
  }
}

/** Steers the hippo of a device, if it has one. */
export function steerFor({ world, roles }: RunningMatch, device: string, aim: number): void {
  const role = roles[device];
  if (role && role !== "conductor" && role !== "spectator") steer(world, role, aim);
}

/** Moves a match on a step, unless it is held. */
export function step(running: RunningMatch, now: number): void {
  if (!running.hold) logged(running, now, () => stepPond(running.world));
}

/** The next frame to send. A later owner's frames outrank an earlier one's. */
export function nextFrame(running: RunningMatch): SentFrame {
  const { room: id, match, term, hold = null, world } = running;
  return { ...takeFrame(world), id, match, hold, revision: term * FRAMES_A_TERM + running.sent++ };
}
