import { and, eq, gt } from "drizzle-orm";
import { newToken } from "../../protocol/codes";
import { LIMITS } from "../../../net/limits";
import { lockUntilCommit, type Db } from "../database/db";
import { accounts, invitations, type AccountRow } from "../database/schema";
import { refuse } from "../refuse";
import { hashOf } from "../secrets";
import { DAY_MS } from "../time";
import { insertAccount } from "./accounts";

type Invitation = typeof invitations.$inferSelect;

/** Whether the server has its first account. */
export async function hasOwner(db: Db): Promise<boolean> {
  return (await db.$count(accounts, eq(accounts.isOwner, true))) > 0;
}

/** Makes a one-time link's secret good for a while. */
export async function invite(
  db: Db,
  now: number,
  { purpose, account, secret = newToken() }: Pick<Invitation, "purpose"> & { account?: string; secret?: string },
): Promise<{ invitation: string; expiresAt: number }> {
  const expiresAt = now + LIMITS.invitationDays * DAY_MS;
  await db
    .insert(invitations)
    .values({ hash: hashOf(secret), purpose, account, expiresAt })
    .onConflictDoNothing();
  return { invitation: secret, expiresAt };
}

/** The invitation that a secret is for. A link for the first account is dead once there is one. */
export async function findInvitation(db: Db, secret: string, now: number): Promise<Invitation> {
  const [found] = await db
    .select()
    .from(invitations)
    .where(and(eq(invitations.hash, hashOf(secret)), gt(invitations.expiresAt, now)));
  return found && !(found.purpose === "first" && (await hasOwner(db))) ? found : refuse("invitation-invalid");
}

/**
 * Uses an invitation up. It is the only way that anybody becomes a teacher. A taken username leaves the link good, and a
 * reset makes the account forget the browsers that it knew.
 */
export async function acceptInvitation(
  db: Db,
  now: number,
  { secret, username, passwordHash }: { secret: string; username: string; passwordHash: string },
): Promise<AccountRow> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, "invitations");
    const { hash, purpose, account } = await findInvitation(tx, secret, now);
    await tx.delete(invitations).where(account ? eq(invitations.account, account) : eq(invitations.hash, hash));
    if (!account)
      return insertAccount(tx, now, { username, passwordHash, role: "teacher", isOwner: purpose === "first" });
    const reset = { passwordHash, deviceKey: newToken() };
    const [row] = await tx.update(accounts).set(reset).where(eq(accounts.id, account)).returning();
    return row ?? refuse("invitation-invalid");
  });
}
