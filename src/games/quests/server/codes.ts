import { eq } from "drizzle-orm";
import { lockUntilCommit, type Db } from "../../../classroom/server/database/db";
import { drawCode } from "../../../classroom/server/rooms/rooms";
import { guilds, quests } from "./schema";

/** The party or the guild that has a code, if either does. */
export async function holderOf(db: Db, code: string): Promise<{ quest: string } | { guild: string } | undefined> {
  if (!/^[A-Z\d]+$/.test(code)) return undefined;
  const [party] = await db.select({ quest: quests.id }).from(quests).where(eq(quests.code, code));
  return party ?? (await db.select({ guild: guilds.id }).from(guilds).where(eq(guilds.code, code)))[0];
}

/** A code like a room's that no party and no guild has. It stays free until the transaction ends. */
export async function freeCode(tx: Db): Promise<string> {
  await lockUntilCommit(tx, "quest-codes");
  for (;;) {
    const code = drawCode();
    if (!(await holderOf(tx, code))) return code;
  }
}
