import type { Context } from "./context";
import type { Store } from "./database/store";
import type { Relay } from "./relay";
import { recordHeartbeat } from "./presence/processes";
import { within } from "./time";

/** Whether each thing that the classroom depends on works. `unopened` is healthy: nobody has needed it yet. */
export interface Health {
  database: "up" | "down" | "unopened";
  redis?: "up" | "down";
}

const ANSWER_WITHIN_MS = 3000;

/** Makes the health check. The database is up only if it takes a write. Callers at the same time share one. */
export function createHealthCheck(context: Context, store: Store, relay?: Relay): () => Promise<Health> {
  const stateOf = (probe: Promise<unknown>) =>
    within(ANSWER_WITHIN_MS, probe).then(
      () => "up" as const,
      () => "down" as const,
    );

  async function database(): Promise<Health["database"]> {
    if (store.state() === "unopened") return "unopened";
    const state = await stateOf(store.db().then((db) => recordHeartbeat(context, db)));
    return store.state() === "open" ? state : "down";
  }

  async function check(): Promise<Health> {
    const [ofDatabase, redis] = await Promise.all([database(), relay && stateOf(relay.ping())]);
    return { database: ofDatabase, ...(redis && { redis }) };
  }

  let checking: Promise<Health> | undefined;
  return () => (checking ??= check().finally(() => (checking = undefined)));
}
