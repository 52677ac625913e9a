import { and, eq, ne } from "drizzle-orm";
import { checkPack } from "../../../../content/check/pack";
import type { Problem } from "../../../../content/check/problem";
import type { Pack } from "../../../../content/schema/pack";
import { PACK_ROUTES as ROUTES } from "../../protocol/packs";
import { LIMITS } from "../../../net/limits";
import { serveTeacherRoute } from "../accounts/logins";
import type { Context } from "../context";
import type { Db } from "../database/db";
import { packs } from "../database/schema";
import { refuse } from "../refuse";
import { createThrottle } from "../throttle";
import { builtInGame } from "../words";

const MOST_PROBLEMS = 50;

/** A pack as the parser reads it over the built-in game and some others, or else the refusal `pack-invalid`. */
export function checkedPack(
  source: unknown,
  name: string,
  below: readonly Pack[],
): { pack: Pack; warnings: Problem[] } {
  const { pack, problems } = checkPack(source, name, [builtInGame().pack, ...below]);
  const errors = problems.filter(({ severity }) => severity === "error");
  if (!pack) refuse("pack-invalid", { problems: errors.slice(0, MOST_PROBLEMS) });
  return { pack, warnings: problems.slice(0, MOST_PROBLEMS) };
}

/** One of a teacher's own packs. */
export async function ownPack(db: Db, owner: string, id: string): Promise<Pack> {
  const [row] = await db
    .select()
    .from(packs)
    .where(and(eq(packs.owner, owner), eq(packs.id, id)));
  return row?.pack ?? refuse("not-found");
}

/** Serves the packs that each teacher keeps on the server. */
export function servePacks(context: Context): void {
  // Checking a large pack holds the process up for a moment.
  const throttle = createThrottle({ points: 60, duration: 60 });

  serveTeacherRoute(context, ROUTES.listPacks, async (_, teacher) => {
    const db = await context.db();
    const rows = await db.select({ listing: packs.listing }).from(packs).where(eq(packs.owner, teacher.id));
    return { packs: rows.map(({ listing }) => listing).sort((a, b) => b.savedAt - a.savedAt) };
  });

  serveTeacherRoute(context, ROUTES.readPack, async ({ id }, teacher) => ({
    pack: await ownPack(await context.db(), teacher.id, id),
  }));

  serveTeacherRoute(
    context,
    ROUTES.savePack,
    async (input, { id: owner }) => {
      await throttle(owner);
      const { pack, warnings } = checkedPack(input.pack, "pack", context.packs);
      const db = await context.db();
      const others = await db.$count(packs, and(eq(packs.owner, owner), ne(packs.id, pack.id)));
      if (others >= LIMITS.packsPerTeacher) refuse("too-many");
      const listing = { id: pack.id, name: pack.name ?? null, cards: pack.cards?.length ?? 0, savedAt: context.now() };
      await db
        .insert(packs)
        .values({ owner, id: pack.id, listing, pack })
        .onConflictDoUpdate({ target: [packs.owner, packs.id], set: { listing, pack } });
      return { pack: listing, warnings };
    },
    LIMITS.packBytes,
  );

  serveTeacherRoute(context, ROUTES.deletePack, async ({ id }, teacher) => {
    await (await context.db()).delete(packs).where(and(eq(packs.owner, teacher.id), eq(packs.id, id)));
  });
}
