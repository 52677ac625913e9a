import { and, asc, eq, isNull, ne } from "drizzle-orm";
import { ACCOUNT_ROUTES as ROUTES } from "../../protocol/accounts";
import type { Context } from "../context";
import { lockUntilCommit, type Db } from "../database/db";
import { accounts, invitations, rooms, type AccountRow } from "../database/schema";
import { clearCookie } from "./cookies";
import { hasOwner } from "./invitations";
import { servePlayerRoute, serveTeacherRoute } from "./logins";
import type { PasswordThrottle } from "./password-throttle";

/** Deletes a teacher's rooms, and sends away those who are in them. */
type DeleteRoomsOf = (teacher: string) => Promise<void>;

/** Of the other teachers, the one whose account is oldest. */
async function heirOf(db: Db, teacher: string): Promise<AccountRow | undefined> {
  const [heir] = await db
    .select()
    .from(accounts)
    .where(and(eq(accounts.role, "teacher"), ne(accounts.id, teacher)))
    .orderBy(asc(accounts.createdAt), asc(accounts.id))
    .limit(1);
  return heir;
}

async function deleteTeacher(context: Context, teacher: AccountRow, deleteRoomsOf: DeleteRoomsOf): Promise<void> {
  const db = await context.db();
  // These are the links that the owner gave out, and old links for a first account, which having no owner would revive.
  if (teacher.isOwner) await db.delete(invitations).where(isNull(invitations.account));
  await deleteRoomsOf(teacher.id);
  await context.deleteAccount(teacher.id);
  await db.transaction(async (tx) => {
    await lockUntilCommit(tx, "invitations");
    const heir = (await hasOwner(tx)) ? undefined : await heirOf(tx, teacher.id);
    if (heir) await tx.update(accounts).set({ isOwner: true }).where(eq(accounts.id, heir.id));
  });
}

/** Lets anybody delete their own account, and tells a teacher beforehand what will follow. */
export function serveDeleting(
  context: Context,
  passwordThrottle: PasswordThrottle,
  deleteRoomsOf: DeleteRoomsOf,
): void {
  serveTeacherRoute(context, ROUTES.beforeDeleting, async (_, { id, isOwner }) => {
    const db = await context.db();
    const openRooms = await db.$count(rooms, and(eq(rooms.owner, id), isNull(rooms.endedAt)));
    return { openRooms, heir: (isOwner && (await heirOf(db, id))?.username) || null };
  });

  servePlayerRoute(context, ROUTES.deleteAccount, async ({ password }, account, exchange) => {
    await passwordThrottle.confirm(account, password, exchange);
    await (account.role === "teacher"
      ? deleteTeacher(context, account, deleteRoomsOf)
      : context.deleteAccount(account.id));
    clearCookie(context, exchange, "trail_login");
  });
}
