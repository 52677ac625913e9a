import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { DRIZZLE, reasonOf, type Connection, type Db } from "./db";

/** Lends each transaction its connection. Drizzle's own way never gives back one on which `begin` fails (its issue 6023). */
function pooled(pool: pg.Pool): Db {
  const db: Db = drizzle(pool, DRIZZLE);
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const lent: Db = drizzle(client, DRIZZLE);
    return lent.transaction(work, config).finally(() => client.release());
  };
  return db;
}

/** Connects to Postgres. A lost connection fails its own query, and the next query gets a new one. */
export async function openPostgres(url: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 8000 });
  // An error with no listener would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    throw new Error(`Postgres cannot be reached at DATABASE_URL: ${reasonOf(error)}.`, { cause: error });
  }
  return { db: pooled(pool), close: () => pool.end() };
}
