import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { DRIZZLE, reasonOf, type Connection, type Db } from "./db";

const CONNECT_WITHIN_MS = 8000;

/** Lends each transaction its connection. Drizzle's own way never gives back one on which `begin` fails (its issue 6023). */
function pooled(pool: pg.Pool): Db {
  const db: Db = drizzle(pool, DRIZZLE);
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    // After a time-out the answer may still come, so the connection is cut, and the rollback fails at once.
    const query = (statement: pg.QueryConfig, values: unknown[]) =>
      client.query(statement, values).catch((error: unknown) => {
        if (!(error instanceof pg.DatabaseError)) void client.end();
        throw error;
      });
    const lent: Db = drizzle({ client: { query } as pg.Client, ...DRIZZLE });
    return lent.transaction(work, config).finally(() => client.release());
  };
  return db;
}

/**
 * Connects to Postgres. A lost or silent connection fails its own query, and the next query gets a new one. With no
 * `patienceMs`, as for a migration or a restore, a query may take as long as it needs.
 */
export async function openPostgres(url: string, patienceMs?: number): Promise<Connection> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
    query_timeout: patienceMs,
    keepAlive: true,
    // Postgres would otherwise keep the locks of a transaction whose server it can no longer hear.
    onConnect: (client) => client.query("set idle_in_transaction_session_timeout = '30s'"),
  });
  // An error with no listener would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    throw new Error(`Postgres cannot be reached at DATABASE_URL: ${reasonOf(error)}.`, { cause: error });
  }
  let ending: Promise<void> | undefined;
  const close = () => (ending ??= pool.end());
  return { db: pooled(pool), close, abandon: async () => void close() };
}
