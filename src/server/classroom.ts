import cookie from "@fastify/cookie";
import { sql } from "drizzle-orm";
import type { FastifyInstance } from "fastify";
import type { Pack } from "../../content/schema/pack";
import { newToken } from "../classroom/protocol/codes";
import { PROTOCOL, type ClassroomHost } from "../classroom/protocol/limits";
import { hasOwner, invite } from "./accounts/invitations";
import { accountNamed, serveAccounts } from "./accounts/routes";
import { serveBoard } from "./board/board";
import { startChores, tidy, type Chore } from "./chores";
import type { ClassroomOptions, Context } from "./context";
import { hasDatabase } from "./database/place";
import { createStore } from "./database/store";
import { serveHippos } from "./hippos/hippos";
import { guardApi } from "./http";
import { serveQuests } from "./quests/quests";
import { refuse, warn } from "./refuse";
import { serveJoining } from "./rooms/joining";
import { createHeartbeat, enlist, signOff } from "./rooms/presence";
import { serveRooms } from "./rooms/routes";
import { createSockets } from "./sockets";
import { MINUTE_MS } from "./time";

/** A classroom that has been added to a server. Closing the server closes it. */
export interface Classroom {
  host: ClassroomHost;
  /** Opens the database if there is one. Gives the secret of the first account's link, or null once there is an account. */
  firstInvitation(): Promise<string | null>;
  /** Gives the secret of a link that sets a new password for an account. */
  resetInvitation(username: string): Promise<string>;
  /** Whether each thing that the classroom depends on answers. `unopened` is healthy: nobody has needed it yet. */
  health(): Promise<{ database: "up" | "down" | "unopened"; redis?: "up" | "down" }>;
}

/** Adds accounts, rooms and every game's side of them to a server that is not yet listening. */
export async function addClassroom(
  app: FastifyInstance,
  packs: readonly Pack[],
  options: ClassroomOptions,
): Promise<Classroom> {
  const first = newToken();
  const startedEmpty = !hasDatabase(options);
  const running = new Set<Promise<unknown>>();
  const chores: Chore[] = [];
  let stopChores = (): void => {};
  let isStopping = false;

  const store = createStore(options, async (db) => {
    await enlist(context, db);
    if (!(await hasOwner(db))) await invite(db, context.now(), { purpose: "first", secret: first });
    if (!isStopping) stopChores = startChores(context, chores);
  });
  const context: Context = {
    app,
    io: createSockets(app.server, options),
    options,
    packs,
    process: newToken(),
    namespaces: [],
    db: store.db,
    now: options.now ?? Date.now,
    async work(task) {
      if (isStopping) refuse("unavailable");
      const started = task();
      running.add(started);
      return started.finally(() => running.delete(started));
    },
  };
  const relay = options.redisUrl ? await (await import("./relay")).openRelay(context, options.redisUrl) : undefined;

  await app.register(cookie);
  guardApi(context);
  serveAccounts(context, (secret) => startedEmpty && !store.isOpen() && secret === first);
  serveJoining(context);
  const games = [serveBoard(context), serveHippos(context), serveQuests(context)];
  serveRooms(context, async (seated) => {
    for (const game of games) await game.onRenamed?.(seated);
  });
  chores.push(
    { everyMs: 3000, run: createHeartbeat(context) },
    { everyMs: MINUTE_MS, run: () => tidy(context) },
    ...games.flatMap((game) => game.chores),
  );
  if (relay) chores.push({ everyMs: MINUTE_MS, run: relay.trim });

  app.addHook("preClose", async () => {
    isStopping = true;
    stopChores();
    await Promise.allSettled(running);
    for (const game of games) await game.close?.().catch(warn);
    // Lets the last replies be written before their connections go.
    await new Promise(setImmediate);
    context.io.engine.close();
    for (const name of ["/", ...context.namespaces]) await context.io.of(name).adapter.close();
    relay?.close();
    if (store.isOpen()) await signOff(context, await store.db()).catch(warn);
    await store.close();
  });

  return {
    host: { protocol: PROTOCOL, keepDays: options.keepDays },
    firstInvitation: async () => (hasDatabase(options) && (await hasOwner(await store.db())) ? null : first),
    async resetInvitation(username) {
      const account = hasDatabase(options) ? await accountNamed(await store.db(), username) : undefined;
      if (!account) throw new Error(`There is no account "${username}".`);
      return (await invite(await store.db(), context.now(), { purpose: "reset", account: account.id })).invitation;
    },
    async health() {
      const answer = async () => (await store.db()).execute(sql`select 1`).then(() => "up" as const);
      const database = store.isOpen() ? await answer().catch(() => "down" as const) : "unopened";
      return { database, ...(relay && { redis: relay.isUp() ? "up" : "down" }) };
    },
  };
}
