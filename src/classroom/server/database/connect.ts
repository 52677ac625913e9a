import type { Connection } from "./db";
import { lockFolder } from "./lock";
import type { Place } from "./place";

/** Opens a place's database, whole but with no migration. The caller holds the lock of an embedded one. */
export async function openDatabase(place: Place, patienceMs?: number): Promise<Connection> {
  if (place.databaseUrl) return (await import("./postgres")).openPostgres(place.databaseUrl, patienceMs);
  return (await import("./embedded")).openEmbedded(place, console.error);
}

/** The same for a command, which holds the lock until it closes the connection. */
export async function connectTo(place: Place): Promise<Connection> {
  const unlock = place.databaseUrl ? () => {} : await lockFolder(place.data);
  try {
    const { close, abandon, ...connection } = await openDatabase(place);
    return { ...connection, close: () => close().finally(unlock), abandon: () => abandon().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
