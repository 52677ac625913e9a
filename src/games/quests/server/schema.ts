import { sql } from "drizzle-orm";
import { bigint, boolean, integer, text } from "drizzle-orm/pg-core";
import type { Avatar } from "../rules/cast";
import type { Plan } from "../protocol/plan";
import type { Answer } from "../protocol/quests";
import type { Fight } from "../rules/fight";
import { belongsTo, indexOn, json, keyedBy, MS, table, uniqueIn } from "../../../classroom/server/database/columns";
import { accounts } from "../../../classroom/server/database/schema";
import type { StoredProblem } from "./problems";
import type { Story } from "./story";

/** What an account has in Code Quests. The totals outlast the quests that they came from. */
export const heroes = table(
  "heroes",
  {
    account: text().primaryKey(),
    avatar: json().$type<Avatar>(),
    stars: integer().notNull(),
    victories: integer().notNull(),
    /** The day of its last visit. */
    seenAt: bigint(MS).notNull(),
  },
  ({ account }) => [belongsTo(account, accounts.id)],
);

/** Guilds. */
export const guilds = table(
  "guilds",
  {
    id: text().primaryKey(),
    code: text().notNull(),
    name: text().notNull(),
    leader: text().notNull(),
  },
  ({ code, leader }) => [uniqueIn(code), belongsTo(leader, accounts.id)],
);

/** Who is in each guild, its leader too. */
export const guildMembers = table(
  "guild_members",
  { guild: text().notNull(), account: text().notNull() },
  ({ guild, account }) => [
    keyedBy(guild, account),
    belongsTo(guild, guilds.id),
    belongsTo(account, accounts.id),
    indexOn(account),
  ],
);

/** The quests that guilds have set. */
export const assignments = table(
  "assignments",
  {
    id: text().primaryKey(),
    guild: text().notNull(),
    plan: json().$type<Plan>().notNull(),
    createdAt: bigint(MS).notNull(),
  },
  ({ guild }) => [belongsTo(guild, guilds.id), indexOn(guild)],
);

/** One party's run at a quest. */
export const quests = table(
  "quests",
  {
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
  },
  ({ code, guild, assignment, createdAt, dueAt }) => [
    uniqueIn(code),
    belongsTo(guild, guilds.id, "set null"),
    belongsTo(assignment, assignments.id, "set null"),
    indexOn(guild),
    indexOn(assignment),
    indexOn(createdAt),
    indexOn(dueAt).where(sql`due_at is not null`),
  ],
);

/** Who may see each quest: its members who have not left. `socket` and `process` say where one is connected. */
export const questSeats = table(
  "quest_seats",
  {
    quest: text().notNull(),
    account: text().notNull(),
    socket: text(),
    process: text(),
  },
  ({ quest, account, process }) => [
    keyedBy(quest, account),
    belongsTo(quest, quests.id),
    belongsTo(account, accounts.id),
    indexOn(account),
    indexOn(process).where(sql`process is not null`),
  ],
);

/** A row of {@link quests}. */
export type QuestRow = typeof quests.$inferSelect;
/** A row of {@link guilds}. */
export type GuildRow = typeof guilds.$inferSelect;
