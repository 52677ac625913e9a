import type { GameEvent } from "../../../../components/event";
import type { Command } from "../../../../systems/commands";
import type { BoardSettings } from "../protocol/room";
import type { Sender } from "../../../classroom/server/requests";
import { refuse } from "../../../classroom/server/refuse";
import { requireAdmitted } from "../../../classroom/server/rooms/devices";
import { announceTable, namesOf } from "./announce";
import type { Handler, TrailContext, GameInRoom } from "./context";
import { changeOwnGame } from "./moves";
import { entryFor, fieldsOf, movesIn, resume, take, type Play } from "./play";
import type { GameRow } from "./schema";

/** How long screens take to show a move, and each step of a walk, before a bot may make the next. */
const SHOWN_MS = { move: 900, step: 300 };

/** The fields that store a table after a command. */
export function tableFields(context: TrailContext, play: Play, events: readonly GameEvent[]): Partial<GameRow> {
  const shownMs = SHOWN_MS.move + SHOWN_MS.step * events.filter(({ type }) => type === "stepped").length;
  const now = context.now();
  return { ...fieldsOf(play, now), botAt: now + Math.round(shownMs * (context.options.pace ?? 1)) };
}

/** Applies a device's command at its table. `commandAt` gives null for one that has been taken already. */
async function command(
  context: TrailContext,
  sender: Sender,
  id: string,
  commandAt: (state: GameInRoom, seat: number) => Command | null,
): Promise<object> {
  const { content } = await context.dealOf(sender.room);
  let events: GameEvent[] = [];

  const { game, devices, isChanged } = await changeOwnGame(context, sender, id, (state, device) => {
    const seat = state.game.players.findIndex((player) => player.device === device.id && !player.hasLeft);
    if (state.game.kind !== "table" || seat < 0) refuse("not-found");
    const given = commandAt(state, seat);
    if (!given) return null;
    requireAdmitted(state.room, device);
    const play = resume(content, state.game);
    const outcome = take(play, given, false);
    if (outcome.refusal) refuse("illegal-move", { detail: outcome.refusal });
    events = outcome.events;
    return tableFields(context, play, events);
  });

  // A repeat is announced too: whatever lost the first reply may have lost the first announcement.
  const news = { events: isChanged ? events : [], asked: sender.id, names: namesOf(devices) };
  return { update: await announceTable(context, game, news) };
}

/** The active player's move. One for an earlier step is a repeat if it is what the log holds there. */
export const move: Handler<"move"> = (context, sender, { game: id, step, move }) => {
  return command(context, sender, id, ({ game, room }, seat) => {
    const moves = movesIn(game.log);
    if (step !== moves.length) return moves[step] === entryFor({ ...move, seat }) ? null : refuse("stale");
    return room.isPaused ? refuse("paused") : { ...move, seat };
  });
};

/** A change to how one's own seat is asked. One that changes nothing is not recorded, so it can be repeated. */
export const adjust: Handler<"adjust"> = (context, sender, { game: id, adjustment }) => {
  return command(context, sender, id, ({ game, room }, seat) => {
    const { Difficulty } = game.snapshot?.entities.find(({ Token }) => Token?.seat === seat) ?? {};
    if (adjustment.type === "set-early-reader")
      return Difficulty?.earlyReader === adjustment.on ? null : { ...adjustment, seat };
    if ((room.settings as BoardSettings).difficulty !== null) refuse("difficulty-fixed");
    return Difficulty?.pick === adjustment.pick ? null : { ...adjustment, seat };
  });
};
