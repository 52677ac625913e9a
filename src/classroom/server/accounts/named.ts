import { eq } from "drizzle-orm";
import * as v from "valibot";
import { UsernameSchema } from "../../protocol/accounts";
import type { Db } from "../database/db";
import { accounts, type AccountRow } from "../database/schema";

/** The account with a username, however it was typed. */
export async function accountNamed(db: Db, typed: string): Promise<AccountRow | undefined> {
  const { success, output } = v.safeParse(UsernameSchema, typed);
  return success ? (await db.select().from(accounts).where(eq(accounts.username, output)))[0] : undefined;
}
