import type { Connection } from "./db";
import { lockFolder } from "./lock";
import type { DataLocation } from "./location";

/** Opens a location's database, whole but with no migration. The caller holds the lock of an embedded one. */
export async function openDatabase(location: DataLocation, patienceMs?: number): Promise<Connection> {
  if (location.databaseUrl) return (await import("./postgres")).openPostgres(location.databaseUrl, patienceMs);
  return (await import("./embedded")).openEmbedded(location, console.error);
}

/** The same for a command, which holds the lock until it closes the connection. */
export async function connectTo(location: DataLocation): Promise<Connection> {
  const unlock = location.databaseUrl ? () => {} : await lockFolder(location.data);
  try {
    const { close, abandon, ...connection } = await openDatabase(location);
    return { ...connection, close: () => close().finally(unlock), abandon: () => abandon().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
