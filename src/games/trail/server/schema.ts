import { bigint, integer, text } from "drizzle-orm/pg-core";
import type { Pack } from "../../../../content/schema/pack";
import type { DifficultyPick } from "../../../../components/token";
import type { Standing } from "../protocol/dashboard";
import type { GameKind, GameStatus } from "../protocol/games";
import type { KeptPack } from "../protocol/room";
import type { Work } from "../../../save/packs";
import type { Snapshot } from "../../../save/snapshot";
import { json, MS, trail } from "../../../classroom/server/database/schema";

/** One seat of a game. Its standing is copied from the snapshot, and stops changing when its pupil leaves. */
export interface Player extends Standing {
  device: string | null;
  difficulty: DifficultyPick;
  earlyReader: boolean;
  /** A bot's accuracy. */
  bot: number | null;
  /** How many moves the pupil made, and how many a bot made for them. */
  ownMoves: number;
  standInMoves: number;
}

/** Teachers' own packs. */
export const packs = trail.table("packs", {
  owner: text().notNull(),
  id: text().notNull(),
  listing: json().$type<KeptPack>().notNull(),
  pack: json().$type<Pack>().notNull(),
});

/** Each teacher's Workshop. */
export const workbenches = trail.table("workbenches", {
  owner: text().primaryKey(),
  revision: integer().notNull(),
  work: json().$type<Work>().notNull(),
});

/** What a room's games are dealt from. The packs are copies, so that no edit changes a game under way. */
export const boardRooms = trail.table("board_rooms", {
  room: text().primaryKey(),
  packs: json().$type<Pack[]>().notNull(),
  seed: bigint({ mode: "number" }),
});

/** Games. One row holds all of one, so a move is one atomic write, and nothing derived from it can count twice. */
export const games = trail.table("games", {
  id: text().primaryKey(),
  revision: integer().notNull(),
  room: text().notNull(),
  kind: text().$type<GameKind>().notNull(),
  status: text().$type<GameStatus>().notNull(),
  players: json().$type<Player[]>().notNull(),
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
});

/** A row of {@link games}. */
export type GameRow = typeof games.$inferSelect;
