import { sql } from "drizzle-orm";
import { bigint, boolean, integer, text } from "drizzle-orm/pg-core";
import type { Pond, Role, Seat } from "../protocol/pond";
import type { CatchKind } from "../rules/frame";
import type { Snapshot } from "../rules/snapshot-schema";
import type { WayToPlay, Sentence, Verb } from "../rules/vocabulary";
import { belongsTo, indexOn, json, keyedBy, MS, table } from "../../../classroom/server/database/columns";
import { rooms } from "../../../classroom/server/database/schema";

/** A room's pond: who sits where, and its present match. */
export const ponds = table(
  "ponds",
  {
    room: text().primaryKey(),
    revision: integer().notNull(),
    stage: text().$type<Pond["stage"]>().notNull(),
    match: integer().notNull(),
    mode: text().$type<WayToPlay>().notNull(),
    /** By device. */
    roles: json().$type<Record<string, Role>>().notNull(),
    /** What the conductor has launched in this match. The first `heard` of them are in the snapshot. */
    launches: json().$type<(Sentence & { id: string; device: string })[]>().notNull(),
    heard: integer().notNull(),
    snapshot: json().$type<Snapshot>(),
    /** Asks the owner to end the match early. */
    isStopping: boolean().notNull(),
    /** The process that runs the match. `term` goes up with each new owner, and only the newest can save. */
    owner: text(),
    term: integer().notNull(),
    savedAt: bigint(MS).notNull(),
  },
  ({ room }) => [belongsTo(room, rooms.id), indexOn(room).where(sql`stage = 'playing'`)],
);

/** The log. A row names a device and never a child, so the export has each nickname as it is now. */
export const pondEvents = table(
  "pond_events",
  {
    room: text().notNull(),
    id: text().notNull(),
    at: bigint(MS).notNull(),
    /** Orders the rows of one millisecond. */
    serial: integer().notNull(),
    match: integer().notNull(),
    mode: text().$type<WayToPlay>().notNull(),
    /** Null for a robot. */
    device: text(),
    seat: text().$type<Seat>().notNull(),
    event: text().$type<"select" | "launch" | "catch" | "trap" | "result">().notNull(),
    verb: text().$type<Verb>(),
    item: text(),
    outcome: text().$type<CatchKind>(),
    points: integer(),
    score: integer(),
  },
  ({ room, id }) => [keyedBy(room, id), belongsTo(room, rooms.id)],
);

/** A row of {@link ponds}. */
export type PondRow = typeof ponds.$inferSelect;

/** A row for {@link pondEvents}. */
export type LogRow = typeof pondEvents.$inferInsert;
