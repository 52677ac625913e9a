import { sql } from "drizzle-orm";
import { bigint, index, integer, text } from "drizzle-orm/pg-core";
import type { Pack } from "../../../../content/schema/pack";
import type { DifficultyPick } from "../../../../components/token";
import type { Standing } from "../protocol/dashboard";
import type { GameKind, GameStatus } from "../protocol/games";
import type { Snapshot } from "../../../save/snapshot";
import { belongsTo, indexOn, json, MS, table } from "../../../classroom/server/database/columns";
import { rooms } from "../../../classroom/server/database/schema";

/** One seat of a game. Its standing is copied from the snapshot, and stops changing when its pupil leaves. */
export interface GameSeat extends Standing {
  device: string | null;
  difficulty: DifficultyPick;
  earlyReader: boolean;
  /** A bot's accuracy. */
  bot: number | null;
  /** How many moves the pupil made, and how many a bot made for them. */
  ownMoves: number;
  standInMoves: number;
}

/** What a room's games are dealt from. The packs are copies, so that no edit changes a game under way. */
export const boardRooms = table(
  "board_rooms",
  {
    room: text().primaryKey(),
    packs: json().$type<Pack[]>().notNull(),
    seed: bigint({ mode: "number" }),
  },
  ({ room }) => [belongsTo(room, rooms.id)],
);

/** Games. One row holds all of one, so a move is one atomic write, and nothing derived from it can count twice. */
export const games = table(
  "games",
  {
    id: text().primaryKey(),
    revision: integer().notNull(),
    room: text().notNull(),
    kind: text().$type<GameKind>().notNull(),
    status: text().$type<GameStatus>().notNull(),
    players: json().$type<GameSeat[]>().notNull(),
    activeSeat: integer(),
    commands: integer().notNull(),
    cleaned: integer().notNull(),
    /** It holds no nickname. */
    snapshot: json().$type<Snapshot>(),
    /** Every command taken, in order, to tell a repeat from a different command. */
    log: json().$type<string[]>().notNull(),
    /** The serials of the answers that were not the pupil's own: a stand-in's, or shown by the Sensor. */
    aided: json().$type<number[]>().notNull(),
    /** The device whose turn it is, or null if it is a bot's. */
    waitingFor: text(),
    /** A bot does not move before this, so that people can follow. */
    botAt: bigint(MS).notNull(),
    startedAt: bigint(MS).notNull(),
    movedAt: bigint(MS).notNull(),
  },
  ({ room }) => [
    belongsTo(room, rooms.id),
    indexOn(room),
    index("games_room_idx1")
      .on(room)
      .where(sql`kind = 'table' and status = 'playing'`),
  ],
);

/** A row of {@link games}. */
export type GameRow = typeof games.$inferSelect;
