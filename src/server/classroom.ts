import cookie from "@fastify/cookie";
import type { FastifyInstance } from "fastify";
import type { Pack } from "../../content/schema/pack";
import { learnerLink } from "../classroom/protocol/accounts";
import { invitationLink, newToken } from "../classroom/protocol/codes";
import { PROTOCOL, type ClassroomHost } from "../net/limits";
import { hasOwner, invite } from "../classroom/server/accounts/invitations";
import { serveLearners } from "../classroom/server/accounts/learners";
import { accountNamed } from "../classroom/server/accounts/named";
import { serveAccounts } from "../classroom/server/accounts/routes";
import { createPasswordThrottle } from "../classroom/server/accounts/tries";
import { serveBoard } from "../games/trail/server/board";
import { startChores, tidy, type Chore } from "../classroom/server/chores";
import type { ClassroomOptions, Context } from "../classroom/server/context";
import { hasDatabase } from "../classroom/server/database/place";
import { createStore } from "../classroom/server/database/store";
import { createUpkeep } from "../classroom/server/database/upkeep";
import { createHealthCheck, type Health } from "../classroom/server/health";
import { serveHippos } from "../games/hippos/server/hippos";
import { guardApi } from "../classroom/server/http";
import type { ModelEndpoint } from "../games/quests/server/model/endpoint";
import { serveQuests } from "../games/quests/server/quests";
import { refuse, warn } from "../classroom/server/refuse";
import { serveJoining } from "../classroom/server/rooms/joining";
import { createHeartbeat, enlist, signOff } from "../classroom/server/rooms/presence";
import { serveRooms } from "../classroom/server/rooms/routes";
import type { ServedGame } from "../classroom/server/served-game";
import { createSockets } from "../classroom/server/sockets";
import { MINUTE_MS, within } from "../classroom/server/time";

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
  /** Gives the secret of the first account's link, or null once there is an account. */
  firstInvitation(): Promise<string | null>;
  /** Gives a link, under the server's `address`, that sets a new password for a teacher or a learner. */
  resetLink(username: string, address: string): Promise<string>;
  health(): Promise<Health>;
}

/** How long a stop waits for the work that has begun. */
const FINISH_WITHIN_MS = 5000;

/** Adds accounts, rooms and every game's side of them to a server that is not yet listening. It opens the database if there is one. */
export async function addClassroom(
  app: FastifyInstance,
  packs: readonly Pack[],
  options: ClassroomSettings,
): Promise<Classroom> {
  const first = newToken();
  const startedEmpty = !hasDatabase(options);
  const running = new Set<Promise<unknown>>();
  const chores: Chore[] = [];
  let stopChores: (() => void) | undefined;
  let isStopping = false;

  const store = createStore(options, {
    async prepare(db) {
      await enlist(context, db);
      if (!(await hasOwner(db))) await invite(db, context.now(), { purpose: "first", secret: first });
      if (!isStopping) stopChores ??= startChores(context, chores);
    },
    answer: (request) => upkeep.answer(request),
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
      started.catch(store.note);
      return started.finally(() => running.delete(started));
    },
  };
  const relay = options.redisUrl
    ? await (await import("../classroom/server/relay")).openRelay(context, options.redisUrl)
    : undefined;
  const upkeep = createUpkeep(context);
  const health = createHealthCheck(context, store, relay);

  await app.register(cookie);
  guardApi(context);
  const passwordThrottle = createPasswordThrottle(context);
  serveAccounts(context, passwordThrottle, (secret) => startedEmpty && store.state() !== "open" && secret === first);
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
    { everyMs: MINUTE_MS, run: upkeep.compact },
    { everyMs: 2000, run: () => upkeep.backUpIfDue(() => tidy(context)) },
    ...games.flatMap((game) => game.chores),
  );
  if (relay) chores.push({ everyMs: MINUTE_MS, run: relay.trim });

  async function stop(): Promise<void> {
    isStopping = true;
    stopChores?.();
    upkeep.halt();
    await within(FINISH_WITHIN_MS, Promise.allSettled(running)).catch(() => {});
    const isAnswering = store.state() === "open" && (await health()).database === "up";
    for (const game of games) await within(FINISH_WITHIN_MS, Promise.resolve(game.close?.())).catch(warn);
    // Lets the last replies be written before their connections go.
    await new Promise(setImmediate);
    context.io.engine.close();
    for (const name of ["/", ...context.namespaces]) await context.io.of(name).adapter.close();
    relay?.close();
    if (isAnswering) {
      await signOff(context, await store.db()).catch(warn);
      await upkeep.backUpAtStop().catch(warn);
    }
    await store.close(isAnswering);
  }

  app.addHook("preClose", stop);
  if (!startedEmpty)
    await store.open().catch(async (error: unknown) => {
      await stop();
      throw error;
    });

  return {
    host: { protocol: PROTOCOL, keepDays: options.keepDays },
    firstInvitation: async () => (!startedEmpty && (await hasOwner(await store.db())) ? null : first),
    async resetLink(username, address) {
      const account = startedEmpty ? undefined : await accountNamed(await store.db(), username);
      if (!account) throw new Error(`There is no account "${username}".`);
      const { invitation } = await invite(await store.db(), context.now(), { purpose: "reset", account: account.id });
      return (account.role === "teacher" ? invitationLink : learnerLink)(address, invitation);
    },
    health,
  };
}
