import { and, eq, type SQL } from "drizzle-orm";
import { newToken } from "../../../classroom/protocol/codes";
import { GUILD_ROUTES as ROUTES } from "../protocol/guilds";
import { QUEST_LIMITS } from "../protocol/plan";
import { requirePolite } from "../../../classroom/server/rude-words";
import { servePlayerRoute } from "../../../classroom/server/accounts/logins";
import { lockUntilCommit, type Db } from "../../../classroom/server/database/db";
import { refuse } from "../../../classroom/server/refuse";
import { freeCode } from "./codes";
import type { Context } from "../../../classroom/server/context";
import { guildView } from "./guild-view";
import { leaveGuild } from "./leaving";
import { assignments, guildMembers, guilds, type GuildRow } from "./schema";

const membership = (guild: string, account: string): SQL | undefined =>
  and(eq(guildMembers.guild, guild), eq(guildMembers.account, account));

/** Whether a player is one of a guild's members. */
export async function isInGuild(db: Db, guild: string, account: string): Promise<boolean> {
  return (await db.$count(guildMembers, membership(guild, account))) > 0;
}

/** A guild that a player is in. Another is refused exactly as one that does not exist. */
export async function ownGuild(db: Db, id: string, account: string): Promise<GuildRow> {
  const [guild] = await db.select().from(guilds).where(eq(guilds.id, id));
  return guild && (await isInGuild(db, id, account)) ? guild : refuse("not-found");
}

/** Adds a player to a guild, unless they are in it already. */
export async function enrol(db: Db, guild: string, account: string): Promise<void> {
  await db.transaction(async (tx) => {
    await lockUntilCommit(tx, `guild/${guild}`);
    await lockUntilCommit(tx, `player/${account}`);
    if (await isInGuild(tx, guild, account)) return;
    const count = (which: SQL) => tx.$count(guildMembers, which);
    if ((await count(eq(guildMembers.account, account))) >= QUEST_LIMITS.guildsPerPlayer)
      refuse("too-many", { detail: "guilds" });
    if ((await count(eq(guildMembers.guild, guild))) >= QUEST_LIMITS.membersPerGuild)
      refuse("too-many", { detail: "members" });
    await tx.insert(guildMembers).values({ guild, account });
  });
}

/** Runs a transaction that has a guild to itself, for its leader alone. */
async function asLeader(context: Context, id: string, by: string, change: (tx: Db) => Promise<unknown>): Promise<void> {
  const db = await context.db();
  await db.transaction(async (tx) => {
    await lockUntilCommit(tx, `guild/${id}`);
    if ((await ownGuild(tx, id, by)).leader !== by) refuse("forbidden");
    await change(tx);
  });
}

function serveAssigning(context: Context): void {
  servePlayerRoute(context, ROUTES.assign, async ({ guild, plan }, { id: by }) => {
    const id = newToken();
    await asLeader(context, guild, by, async (tx) => {
      requirePolite({ title: plan.title, description: plan.description });
      if ((await tx.$count(assignments, eq(assignments.guild, guild))) >= QUEST_LIMITS.assignmentsPerGuild)
        refuse("too-many", { detail: "assignments" });
      await tx.insert(assignments).values({ id, guild, plan, createdAt: context.now() });
    });
    return { assignment: id };
  });

  servePlayerRoute(context, ROUTES.unassign, ({ guild, assignment }, { id }) =>
    asLeader(context, guild, id, (tx) =>
      tx.delete(assignments).where(and(eq(assignments.id, assignment), eq(assignments.guild, guild))),
    ),
  );
}

/** Serves guilds. */
export function serveGuilds(context: Context): void {
  serveAssigning(context);

  servePlayerRoute(context, ROUTES.found, async ({ name }, { id: leader }) => {
    requirePolite({ name });
    const id = newToken();
    const db = await context.db();
    await db.transaction(async (tx) => {
      await tx.insert(guilds).values({ id, name, leader, code: await freeCode(tx) });
      await enrol(tx, id, leader);
    });
    return { guild: id };
  });

  servePlayerRoute(context, ROUTES.read, async ({ guild }, { id }) => {
    const db = await context.db();
    return { guild: await guildView(db, await ownGuild(db, guild, id), id) };
  });

  servePlayerRoute(context, ROUTES.disband, ({ guild }, { id }) =>
    asLeader(context, guild, id, (tx) => tx.delete(guilds).where(eq(guilds.id, guild))),
  );

  servePlayerRoute(context, ROUTES.remove, async ({ guild, member }, { id }) => {
    const db = await context.db();
    if ((await ownGuild(db, guild, id)).leader === member) refuse("forbidden");
    const remove = (tx: Db) => tx.delete(guildMembers).where(membership(guild, member));
    if (member === id) await remove(db);
    else
      await asLeader(context, guild, id, async (tx) => {
        await remove(tx);
        const code = await freeCode(tx);
        await tx.update(guilds).set({ code }).where(eq(guilds.id, guild));
      });
    await leaveGuild(context, guild, member);
  });
}
