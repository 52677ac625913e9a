import { sql } from "drizzle-orm";
import { bigint, boolean, customType, integer, pgSchema, text } from "drizzle-orm/pg-core";
import type { Account } from "../../protocol/accounts";
import type { Pupil } from "../../protocol/rooms";

/** All of the server's tables are in one Postgres schema, so that they can share a database with others. */
export const trail = pgSchema("trail");

/** JSON in a text column. Postgres's own JSON types refuse some strings that a pack may hold. */
export const json = customType<{ data: unknown; driverData: string }>({
  dataType: () => "text",
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (written) => JSON.parse(written),
});

/** The mode of a time column: milliseconds since 1970. */
export const MS = { mode: "number" } as const;

/** People who sign in. */
export const accounts = trail.table("accounts", {
  id: text().primaryKey(),
  username: text().notNull(),
  passwordHash: text().notNull(),
  role: text().$type<Account["role"]>().notNull(),
  isOwner: boolean().notNull(),
  /** Signs the marks on the browsers that have signed in to it. */
  deviceKey: text()
    .notNull()
    .default(sql`gen_random_uuid()::text`),
  createdAt: bigint(MS).notNull(),
});

/** Signed-in browsers, by the hash of their cookie. */
export const logins = trail.table("logins", {
  hash: text().primaryKey(),
  account: text().notNull(),
  expiresAt: bigint(MS).notNull(),
});

/** One-time links, by the hash of their secret. `account` is whose password a `reset` is for. */
export const invitations = trail.table("invitations", {
  hash: text().primaryKey(),
  purpose: text().$type<"first" | "colleague" | "reset">().notNull(),
  account: text(),
  expiresAt: bigint(MS).notNull(),
});

/** What the server's owner has switched on or off. */
export const switches = trail.table("switches", {
  name: text().$type<"sign-up">().primaryKey(),
  isOn: boolean().notNull(),
});

/** Rooms of every kind. */
export const rooms = trail.table("rooms", {
  id: text().primaryKey(),
  revision: integer().notNull(),
  owner: text().notNull(),
  kind: text().notNull(),
  code: text().notNull(),
  /** The key in its projector's link. */
  watchKey: text()
    .notNull()
    .default(sql`right(replace(gen_random_uuid()::text, '-', ''), 16)`),
  name: text().notNull(),
  language: text().notNull(),
  settings: json().notNull(),
  isJoinable: boolean().notNull(),
  isPaused: boolean().notNull(),
  allowsTyping: boolean().notNull(),
  showsNames: boolean().notNull(),
  showsRankings: boolean().notNull(),
  openedAt: bigint(MS).notNull(),
  endsAt: bigint(MS).notNull(),
  endedAt: bigint(MS),
  deletesAt: bigint(MS).notNull(),
});

/** Browsers that have joined a room. `socket` and `process` say where one is connected, and `since` from when it has or has not been. */
export const devices = trail.table("devices", {
  id: text().primaryKey(),
  revision: integer().notNull(),
  room: text().notNull(),
  tokenHash: text().notNull(),
  pupils: json().$type<Pupil[]>().notNull(),
  /** How many of its pupils have not been removed. */
  admitted: integer().notNull(),
  game: text(),
  socket: text(),
  process: text(),
  since: bigint(MS).notNull(),
  joinedAt: bigint(MS).notNull(),
});

/** The server processes that are running, and when each last said so. */
export const processes = trail.table("processes", { id: text().primaryKey(), beatAt: bigint(MS).notNull() });

/** A row of {@link accounts}. */
export type AccountRow = typeof accounts.$inferSelect;
/** A row of {@link rooms}. */
export type RoomRow = typeof rooms.$inferSelect;
/** A row of {@link devices}. */
export type DeviceRow = typeof devices.$inferSelect;
