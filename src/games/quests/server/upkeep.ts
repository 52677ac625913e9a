import { and, eq, lte, ne, sql } from "drizzle-orm";
import { LIMITS } from "../../../net/limits";
import { QUESTS_NAMESPACE } from "../protocol/quests";
import { endLogins } from "../../../classroom/server/accounts/logins";
import { accounts, logins } from "../../../classroom/server/database/schema";
import { refusedBy } from "../../../classroom/server/refuse";
import { dismiss } from "../../../classroom/server/sockets";
import { DAY_MS } from "../../../classroom/server/time";
import { changeQuest, unseat, type Hall } from "./hall";
import { assignments, heroes, quests, questSeats } from "./schema";

/** Does what has fallen due in each fight: a clock's end, or a turn that a party has waited long enough for. */
export async function runClocks(hall: Hall): Promise<void> {
  const due = await (await hall.db()).select({ id: quests.id }).from(quests).where(lte(quests.dueAt, hall.now()));
  for (const { id } of due) await changeQuest(hall, id).catch(refusedBy);
}

/** Deletes an account. Its parties go on without it; the guilds that it leads, and quests that only it had, go with it. */
export async function forget(hall: Hall, account: string): Promise<void> {
  const db = await hall.db();
  await endLogins(hall, eq(logins.account, account));
  for (const { quest } of await db.select().from(questSeats).where(eq(questSeats.account, account))) {
    await unseat(hall, quest, account);
    const others = and(eq(questSeats.quest, quest), ne(questSeats.account, account));
    if ((await db.$count(questSeats, others)) === 0) await db.delete(quests).where(eq(quests.id, quest));
  }
  await db.delete(accounts).where(eq(accounts.id, account));
}

/** Deletes the quests and assignments that are as old as a room may get, and learners who have stopped coming. */
export async function tidyQuests(hall: Hall): Promise<void> {
  const db = await hall.db();
  const daysAgo = (days: number) => hall.now() - days * DAY_MS;
  const tooOld = daysAgo(hall.options.keepDays);
  for (const { id } of await db.delete(quests).where(lte(quests.createdAt, tooOld)).returning({ id: quests.id }))
    dismiss(hall, id, "not-found", [QUESTS_NAMESPACE]);
  await db.delete(assignments).where(lte(assignments.createdAt, tooOld));

  const lastSeen = sql`coalesce(${heroes.seenAt}, ${accounts.createdAt})`;
  const idle = await db
    .select({ id: accounts.id })
    .from(accounts)
    .leftJoin(heroes, eq(heroes.account, accounts.id))
    .where(and(eq(accounts.role, "learner"), lte(lastSeen, daysAgo(LIMITS.learnerIdleDays))));
  for (const { id } of idle) await forget(hall, id);
  // PGlite has no background process to reuse the room of old rows.
  if (!hall.options.databaseUrl) await db.execute(sql`vacuum trail.quests, trail.quest_seats, trail.heroes`);
}
