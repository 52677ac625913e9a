import { bigint, boolean, integer, text } from "drizzle-orm/pg-core";
import type { Avatar } from "../cast";
import type { Plan } from "../protocol/plan";
import type { Answer } from "../protocol/quests";
import type { Fight } from "../rules/fight";
import { json, MS, trail } from "../../../classroom/server/database/schema";
import type { StoredProblem } from "./problems";
import type { Story } from "./story";

/** What an account has in Code Quests. The totals outlast the quests that they came from. */
export const heroes = trail.table("heroes", {
  account: text().primaryKey(),
  avatar: json().$type<Avatar>(),
  stars: integer().notNull(),
  victories: integer().notNull(),
  /** The day of its last visit. */
  seenAt: bigint(MS).notNull(),
});

/** Guilds. */
export const guilds = trail.table("guilds", {
  id: text().primaryKey(),
  code: text().notNull(),
  name: text().notNull(),
  leader: text().notNull(),
});

/** Who is in each guild, its leader too. */
export const guildMembers = trail.table("guild_members", { guild: text().notNull(), account: text().notNull() });

/** The quests that guilds have set. */
export const assignments = trail.table("assignments", {
  id: text().primaryKey(),
  guild: text().notNull(),
  plan: json().$type<Plan>().notNull(),
  createdAt: bigint(MS).notNull(),
});

/** One party's run at a quest. */
export const quests = trail.table("quests", {
  id: text().primaryKey(),
  revision: integer().notNull(),
  code: text(),
  guild: text(),
  assignment: text(),
  plan: json().$type<Plan>().notNull(),
  story: json().$type<Story>().notNull(),
  problems: json().$type<StoredProblem[]>().notNull(),
  fight: json().$type<Fight>().notNull(),
  /** The id of the cases that the next answer is judged on, and their secret seed. Only an answer changes them. */
  deal: text().notNull(),
  dealSeed: text().notNull(),
  answers: json().$type<Answer[]>().notNull(),
  /** These two are copied from the fight, to be searched by. */
  isOver: boolean().notNull(),
  dueAt: bigint(MS),
  createdAt: bigint(MS).notNull(),
});

/** Who may see each quest: its members who have not left. `socket` and `process` say where one is connected. */
export const questSeats = trail.table("quest_seats", {
  quest: text().notNull(),
  account: text().notNull(),
  socket: text(),
  process: text(),
});

/** A row of {@link quests}. */
export type QuestRow = typeof quests.$inferSelect;
/** A row of {@link guilds}. */
export type GuildRow = typeof guilds.$inferSelect;
