import { sql } from "drizzle-orm";
import MIGRATIONS from "migrations:sql";
import { rowsOf, lockUntilCommit, type Db } from "./db";

/** How many migrations a database has had. An empty one has had none. */
export async function versionOf(db: Db): Promise<number> {
  const [{ found }] = await rowsOf<{ found: boolean }>(
    db,
    sql`select to_regclass('trail.version') is not null as found`,
  );
  if (!found) return 0;
  const [{ version }] = await rowsOf<{ version: number }>(db, sql`select version from trail.version`);
  return version;
}

/**
 * Brings a database up to date, all or nothing. One that a newer server has used is refused and left as it is. Drizzle's
 * own migrator takes no lock, refuses nothing, and cannot stop at a backup's version.
 */
export async function migrate(db: Db, migrations = MIGRATIONS): Promise<void> {
  await db.transaction(async (tx) => {
    await lockUntilCommit(tx, "migrate");
    const version = await versionOf(tx);
    if (version > migrations.length)
      throw new Error("The database was written by a newer Clean Air Trail. Update this one; nothing was changed.");
    if (version === 0) {
      await tx.execute(sql`create schema if not exists trail`);
      await tx.execute(sql`create table trail.version as select 0 as version`);
    }
    for (const statement of migrations.slice(version).flat()) await tx.execute(sql.raw(statement));
    await tx.execute(sql`update trail.version set version = ${migrations.length}`);
  });
}
