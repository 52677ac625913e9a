import cookie from "@fastify/cookie";
import { sql } from "drizzle-orm";
import type { FastifyInstance } from "fastify";
import type { Pack } from "../../content/schema/pack";
import { learnerLink } from "../classroom/protocol/accounts";
import { invitationLink, newToken } from "../classroom/protocol/codes";
import { PROTOCOL, type ClassroomHost } from "../classroom/protocol/limits";
import { hasOwner, invite } from "./accounts/invitations";
import { serveLearners } from "./accounts/learners";
import { accountNamed, serveAccounts } from "./accounts/routes";
import { createPasswordThrottle } from "./accounts/tries";
import { serveBoard } from "./board/board";
import { startChores, tidy, type Chore } from "./chores";
import type { ClassroomOptions, Context } from "./context";
import { hasDatabase } from "./database/place";
import { createStore } from "./database/store";
import { serveHippos } from "./hippos/hippos";
import { guardApi } from "./http";
import type { ModelEndpoint } from "./quests/model/endpoint";
import { serveQuests } from "./quests/quests";
import { refuse, warn } from "./refuse";
import { serveJoining } from "./rooms/joining";
import { createHeartbeat, enlist, signOff } from "./rooms/presence";
import { serveRooms } from "./rooms/routes";
import type { ServedGame } from "./served-game";
import { createSockets } from "./sockets";
import { MINUTE_MS } from "./time";

/** All that a classroom can be started with. */
export interface ClassroomSettings extends ClassroomOptions {
  /** Closes learners' sign-up, whatever the owner has chosen. */
  isSignUpLocked?: boolean;
  /** The language model that writes for Code Quests. Without one, the built-in text is used. */
  model?: ModelEndpoint;
}

/** A classroom that has been added to a server. Closing the server closes it. */
export interface Classroom {
  host: ClassroomHost;
  /** Opens the database if there is one. Gives the secret of the first account's link, or null once there is an account. */
  firstInvitation(): Promise<string | null>;
  /** Gives a link, under the server's `address`, that sets a new password for a teacher or a learner. */
  resetLink(username: string, address: string): Promise<string>;
  /** Whether each thing that the classroom depends on answers. `unopened` is healthy: nobody has needed it yet. */
  health(): Promise<{ database: "up" | "down" | "unopened"; redis?: "up" | "down" }>;
}

/** Adds accounts, rooms and every game's side of them to a server that is not yet listening. */
export async function addClassroom(
  app: FastifyInstance,
  packs: readonly Pack[],
  options: ClassroomSettings,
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
  const passwordThrottle = createPasswordThrottle(context);
  serveAccounts(context, passwordThrottle, (secret) => startedEmpty && !store.isOpen() && secret === first);
  serveJoining(context);
  const quests = serveQuests(context, options.model);
  serveLearners(context, { passwordThrottle, isLocked: options.isSignUpLocked === true, forget: quests.forget });
  const games: ServedGame[] = [serveBoard(context), serveHippos(context), quests];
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
    async resetLink(username, address) {
      const account = hasDatabase(options) ? await accountNamed(await store.db(), username) : undefined;
      if (!account) throw new Error(`There is no account "${username}".`);
      const { invitation } = await invite(await store.db(), context.now(), { purpose: "reset", account: account.id });
      return (account.role === "teacher" ? invitationLink : learnerLink)(address, invitation);
    },
    async health() {
      const answer = async () => (await store.db()).execute(sql`select 1`).then(() => "up" as const);
      const database = store.isOpen() ? await answer().catch(() => "down" as const) : "unopened";
      return { database, ...(relay && { redis: relay.isUp() ? "up" : "down" }) };
    },
  };
}
