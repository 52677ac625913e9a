import { and, eq } from "drizzle-orm";
import { OWN_PACK, WORKBENCH_ROUTES as ROUTES } from "../../../net/workbench";
import { LIMITS } from "../../../net/limits";
import { NO_WORK, readWork } from "../../../save/packs";
import { serveTeacherRoute, signedIn } from "../accounts/logins";
import type { Context } from "../context";
import { packs, workbenches } from "../database/schema";
import { serveRoute } from "../http";
import { refuse } from "../refuse";
import { createThrottle } from "../throttle";

const roomPackOf = (owner: string) => and(eq(packs.owner, owner), eq(packs.id, OWN_PACK));

/** Serves each teacher's Workshop to the browsers where she is signed in. */
export function serveWorkbenches(context: Context): void {
  const throttle = createThrottle({ points: 120, duration: 60 });

  serveRoute(context, ROUTES.findWorkbench, async (_, { request }) => {
    const account = await signedIn(context, request.raw);
    if (account?.role !== "teacher") return { workbench: null };
    const db = await context.db();
    const mine = eq(workbenches.owner, account.id);
    const [row] = await db.select({ revision: workbenches.revision }).from(workbenches).where(mine);
    return { workbench: { owner: account.id, revision: row?.revision ?? 0 } };
  });

  serveTeacherRoute(context, ROUTES.readWorkbench, async (_, { id: owner }) => {
    const db = await context.db();
    const [row] = await db.select().from(workbenches).where(eq(workbenches.owner, owner));
    if (row) return row;
    // Until her first save, her work is the pack that her rooms were opened with.
    const [kept] = await db.select().from(packs).where(roomPackOf(owner));
    return { owner, revision: 0, work: { ...NO_WORK, own: kept?.pack ?? NO_WORK.own } };
  });

  serveTeacherRoute(
    context,
    ROUTES.saveWorkbench,
    async (input, { id: owner }) => {
      await throttle(owner);
      if (input.owner !== owner) return { isSaved: false };
      const work = readWork(input.work) ?? refuse("malformed", { detail: "work: expected a shelf and a pack" });
      const next = { revision: input.revision + 1, work };
      return (await context.db()).transaction(async (tx) => {
        const saved = await tx
          .insert(workbenches)
          .values({ owner, ...next })
          .onConflictDoUpdate({
            target: workbenches.owner,
            set: next,
            setWhere: eq(workbenches.revision, input.revision),
          })
          .returning({ owner: workbenches.owner });
        // The next room makes that pack afresh, and what she has deleted must not live on in it.
        if (saved.length > 0) await tx.delete(packs).where(roomPackOf(owner));
        return { isSaved: saved.length > 0 };
      });
    },
    LIMITS.packBytes,
  );
}
