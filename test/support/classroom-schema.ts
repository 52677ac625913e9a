import { existsSync, readdirSync } from "node:fs";
import type { PgTable } from "drizzle-orm/pg-core";
import * as classroom from "../../src/classroom/server/database/schema";

/** Every table that the classroom or a game declares. */
export async function declaredTables(): Promise<PgTable[]> {
  const games = readdirSync("src/games").filter((id) => existsSync(`src/games/${id}/server/schema.ts`));
  const schemas = await Promise.all(games.map((id) => import(`../../src/games/${id}/server/schema.ts`)));
  return [classroom, ...schemas].flatMap(Object.values);
}
