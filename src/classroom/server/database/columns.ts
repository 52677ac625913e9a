// What every `schema.ts` is written with. Keys and indexes get the names that Postgres itself would give them, and not
// Drizzle's, because those are the names that released databases have.
import { getTableName } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import * as pg from "drizzle-orm/pg-core";

/** Declares a table. They are all in one Postgres schema, so that they can share a database with others. */
export const { table } = pg.pgSchema("trail");

/** JSON in a text column. Postgres's own JSON types refuse some strings that a pack may hold. */
export const json = pg.customType<{ data: unknown; driverData: string }>({
  dataType: () => "text",
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (written) => JSON.parse(written),
});

/** The mode of a time column: milliseconds since 1970. */
export const MS = { mode: "number" } as const;

const nameOf = ({ table, name }: pg.PgColumn, ending: string) =>
  `${getTableName(table)}_${toSnakeCase(name)}_${ending}`;

/** A reference to a row of another table, whose deletion takes this row too unless told otherwise. */
export function belongsTo(
  column: pg.PgColumn,
  parent: pg.PgColumn,
  onDelete: "cascade" | "set null" = "cascade",
): pg.ForeignKeyBuilder {
  return pg
    .foreignKey({ name: nameOf(column, "fkey"), columns: [column], foreignColumns: [parent] })
    .onDelete(onDelete);
}

/** An index on one column. */
export function indexOn(column: pg.ExtraConfigColumn): pg.IndexBuilder {
  return pg.index(nameOf(column, "idx")).on(column);
}

/** No two rows may have the same value in a column. */
export function uniqueIn(column: pg.PgColumn): pg.UniqueConstraintBuilder {
  return pg.unique(nameOf(column, "key")).on(column);
}

/** A primary key of two columns. */
export function keyedBy(...columns: [pg.PgColumn, pg.PgColumn]): pg.PrimaryKeyBuilder {
  return pg.primaryKey({ name: `${getTableName(columns[0].table)}_pkey`, columns });
}
