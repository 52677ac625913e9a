import { eq } from "drizzle-orm";
import * as v from "valibot";
import { UsernameSchema } from "../../protocol/accounts";
import { newToken } from "../../protocol/codes";
import type { Db } from "../database/db";
import { accounts, type AccountRow } from "../database/schema";
import { refuse } from "../refuse";

/** The account with a username, however it was typed. */
export async function accountNamed(db: Db, typed: string): Promise<AccountRow | undefined> {
  const { success, output } = v.safeParse(UsernameSchema, typed);
  return success ? (await db.select().from(accounts).where(eq(accounts.username, output)))[0] : undefined;
}

type NewAccount = Pick<AccountRow, "username" | "passwordHash" | "role" | "isOwner">;

/** Makes an account, unless its username is taken. */
export async function insertAccount(db: Db, now: number, fields: NewAccount): Promise<AccountRow> {
  const account = { ...fields, id: newToken(), createdAt: now };
  return (await db.insert(accounts).values(account).onConflictDoNothing().returning())[0] ?? refuse("username-taken");
}
