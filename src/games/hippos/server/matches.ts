import { channel } from "node:diagnostics_channel";
import { POND_KIND } from "../protocol/kind";
import { createStepClock } from "../rules/clock";
import type { Sender } from "../../../classroom/server/requests";
import type { Context } from "../../../classroom/server/context";
import { refusedBy } from "../../../classroom/server/refuse";
import { tellRoom } from "../../../classroom/server/rooms/rooms";
import { claimMatches, LEASE_MS, saveMatch } from "./ownership";
import { follow, nextFrame, resume, steerFor, step, type RunningMatch } from "./running";

/** Each tick runs the fixed steps that are due, three as a rule, and sends a frame. */
export const TICK_MS = 50;
/** A process that dies loses at most this much of a match. */
const SAVE_MS = 500;
/** After a failed save, so that a database that is down does not fill the log. */
const REST_MS = 2000;

/** How long each tick took, for the benchmark or a host's own monitoring. */
export const TICKS = channel("clean-air-trail:pond-tick");

type Steering = Sender & { aim: number };

/** The matches that this process owns, and the way to those of the others. */
export interface Matches {
  /** Takes up every match that has no owner. */
  claim(): Promise<void>;
  /** Has a room's owner, wherever it is, read the database now. It would soon anyway, so a lost nudge loses nothing. */
  nudge(room: string): void;
  steer(steering: Steering): void;
  /** Saves every match and hands it back. */
  close(): Promise<void>;
}

interface Owned {
  running: RunningMatch;
  /** When to save next, by this process's steady clock. */
  dueMs: number;
  isSaving: boolean;
}

/** Runs this process's matches, all on one timer, which ticks only while there are any. */
export function createMatches(context: Context): Matches {
  const owned = new Map<string, Owned>();
  const namespace = context.io.of(POND_KIND);
  const stepsDue = createStepClock();
  let timer: NodeJS.Timeout | undefined;
  let tickedMs = 0;

  async function save(entry: Owned): Promise<void> {
    const { running } = entry;
    Object.assign(entry, { isSaving: true, dueMs: performance.now() + SAVE_MS });
    try {
      const state = await context.work(() => saveMatch(context, running));
      if (state) follow(running, state, context.now());
      else if (owned.get(running.room) === entry) owned.delete(running.room);
    } catch (error) {
      refusedBy(error);
      entry.dueMs = performance.now() + REST_MS;
    }
    entry.isSaving = false;
  }

  function tick(): void {
    const [startMs, now] = [performance.now(), context.now()];
    const steps = stepsDue(startMs - tickedMs);
    tickedMs = startMs;
    for (const entry of owned.values()) {
      const { running } = entry;
      if (startMs >= entry.dueMs && !entry.isSaving) void save(entry);
      if (now - running.savedAt > LEASE_MS || running.hold === undefined) continue;
      for (let count = 0; count < steps; count++) step(running, now);
      tellRoom(context, { id: running.room, kind: POND_KIND }, { frame: nextFrame(running) });
    }
    if (owned.size === 0) timer = void clearInterval(timer);
    TICKS.publish({ matches: owned.size, durationMs: performance.now() - startMs });
  }

  async function claim(): Promise<void> {
    for (const row of await claimMatches(context, [...owned.keys()]))
      owned.set(row.room, { running: resume(row, row.snapshot!), dueMs: 0, isSaving: false });
    if (timer || owned.size === 0) return;
    tickedMs = performance.now();
    timer = setInterval(tick, TICK_MS).unref();
  }

  function hurry(room: string): boolean {
    const entry = owned.get(room);
    if (entry) entry.dueMs = 0;
    return entry !== undefined;
  }

  function steerHere({ room, id, aim }: Steering): boolean {
    const entry = owned.get(room);
    if (entry) steerFor(entry.running, id, aim);
    return entry !== undefined;
  }

  function tellOthers(name: string, message: unknown): void {
    if (context.options.redisUrl) namespace.serverSideEmit(name, message);
  }

  namespace.on("nudge", hurry).on("steer", steerHere);
  return {
    claim,
    nudge(room) {
      if (hurry(room)) return;
      tellOthers("nudge", room);
      context.work(claim).catch(refusedBy);
    },
    steer: (steering) => void (steerHere(steering) || tellOthers("steer", steering)),
    async close() {
      clearInterval(timer);
      for (const { running } of owned.values()) await saveMatch(context, running, true);
    },
  };
}
