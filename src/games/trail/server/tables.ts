import type { GameEvent } from "../../../../components/event";
import type { Command } from "../../../../systems/commands";
import type { BoardSettings } from "../protocol/room";
import type { Asker } from "../../../classroom/server/asks";
import { refuse } from "../../../classroom/server/refuse";
import { requireAdmitted } from "../../../classroom/server/rooms/devices";
import { announceTable, namesOf } from "./announce";
import type { Board } from "./content";
import type { Message } from "./device-games";
import { changeScene, type Scene } from "./moves";
import { entryFor, fieldsOf, movesIn, resume, take, type Play } from "./play";
import type { GameRow } from "./schema";

/** How long screens take to show a move, and each step of a walk, before a bot may make the next. */
const SHOWN_MS = { move: 900, step: 300 };

/** The fields that store a table after a command. */
export function tableFields(board: Board, play: Play, events: readonly GameEvent[]): Partial<GameRow> {
  const shownMs = SHOWN_MS.move + SHOWN_MS.step * events.filter(({ type }) => type === "stepped").length;
  const now = board.now();
  return { ...fieldsOf(play, now), botAt: now + Math.round(shownMs * (board.options.pace ?? 1)) };
}

/** Applies a device's command at its table. `commandAt` gives null for one that has been taken already. */
async function command(
  board: Board,
  asker: Asker,
  id: string,
  commandAt: (scene: Scene, seat: number) => Command | null,
): Promise<object> {
  const db = await board.db();
  const { content } = await board.dealOf(db, asker.room);
  let events: GameEvent[] = [];

  const { game, devices, isChanged } = await changeScene(board, asker, id, (scene, device) => {
    const seat = scene.game.players.findIndex((player) => player.device === device.id && !player.hasLeft);
    if (scene.game.kind !== "table" || seat < 0) refuse("not-found");
    const given = commandAt(scene, seat);
    if (!given) return null;
    requireAdmitted({ room: scene.room, device });
    const play = resume(content, scene.game);
    const outcome = take(play, given, false);
    if (outcome.refusal) refuse("illegal-move", { detail: outcome.refusal });
    events = outcome.events;
    return tableFields(board, play, events);
  });

  // A repeat is announced too: whatever lost the first reply may have lost the first announcement.
  const news = { events: isChanged ? events : [], asked: asker.device, names: namesOf(devices) };
  return { update: await announceTable(board, game, news) };
}

/** The active player's move. One for an earlier step is a repeat if it is what the log holds there. */
export function move(board: Board, asker: Asker, { game: id, step, move }: Message<"move">): Promise<object> {
  return command(board, asker, id, ({ game, room }, seat) => {
    const moves = movesIn(game.log);
    if (step !== moves.length) return moves[step] === entryFor({ ...move, seat }) ? null : refuse("stale");
    return room.isPaused ? refuse("paused") : { ...move, seat };
  });
}

/** A change to how one's own seat is asked. One that changes nothing is not recorded, so it can be repeated. */
export function adjust(board: Board, asker: Asker, { game: id, adjustment }: Message<"adjust">): Promise<object> {
  return command(board, asker, id, ({ game, room }, seat) => {
    const { Difficulty } = game.snapshot?.entities.find(({ Token }) => Token?.seat === seat) ?? {};
    if (adjustment.type === "set-early-reader")
      return Difficulty?.earlyReader === adjustment.on ? null : { ...adjustment, seat };
    if ((room.settings as BoardSettings).difficulty !== null) refuse("difficulty-fixed");
    return Difficulty?.pick === adjustment.pick ? null : { ...adjustment, seat };
  });
}
