import { and, eq, gt, type SQL } from "drizzle-orm";
import type { IncomingMessage } from "node:http";
import type * as v from "valibot";
import type { Account } from "../../../net/account";
import { LIMITS } from "../../../net/limits";
import type { Route } from "../../../net/route";
import { newToken } from "../../protocol/codes";
import type { Context } from "../context";
import { accounts, logins, type AccountRow } from "../database/schema";
import { serveRoute, type Exchange, type Handled } from "../http";
import { refuse } from "../refuse";
import { hashOf } from "../secrets";
import { dismiss } from "../sockets";
import { DAY_MS, MINUTE_MS } from "../time";
import { readCookies, setCookie } from "./cookies";
import { rememberDevice } from "./known-devices";
import { carriesRole } from "./plain-http";

/** An account as its owner is told of it. */
export function accountOf({ username, role, isOwner }: AccountRow): Account {
  return { username, role, isOwner };
}

/** The hash of the cookie that a request carries, which is also the channel of that login's sockets. */
export function loginOf(context: Context, request: IncomingMessage): string | null {
  const [token] = readCookies(context, request, "trail_login");
  return token ? hashOf(token) : null;
}

/** The account that a request is signed in to, if any. */
export async function signedIn(context: Context, request: IncomingMessage): Promise<AccountRow | null> {
  const login = loginOf(context, request);
  if (!login) return null;
  const db = await context.db();
  const [found] = await db
    .select({ account: accounts })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.account))
    .where(and(eq(logins.hash, login), gt(logins.expiresAt, context.now())));
  return found && carriesRole(context, request, found.account.role) ? found.account : null;
}

/** The account that a request is from, a teacher's or a learner's. It refuses anybody who is not signed in. */
export async function playerOf(context: Context, request: IncomingMessage): Promise<AccountRow> {
  return (await signedIn(context, request)) ?? refuse("signed-out");
}

/** The teacher that a request is from. It refuses anybody else, a signed-in learner too. */
export async function teacherOf(context: Context, request: IncomingMessage): Promise<AccountRow> {
  const account = await playerOf(context, request);
  return account.role === "teacher" ? account : refuse("forbidden");
}

/** Serves a route to some accounts alone. Anybody else is refused before the body is read. */
type ServeGuardedRoute = <Schema extends Route["input"], Fields>(
  context: Context,
  route: Route<Schema, Fields>,
  handle: (input: v.InferOutput<Schema>, account: AccountRow, exchange: Exchange) => Handled<Fields>,
  bodyLimit?: number,
) => void;

function guardedBy(admit: typeof playerOf): ServeGuardedRoute {
  return (context, route, handle, bodyLimit) => {
    const admitted = new WeakMap<object, AccountRow>();
    serveRoute(context, route, (input, exchange) => handle(input, admitted.get(exchange.request)!, exchange), {
      bodyLimit,
      guard: async (request) => void admitted.set(request, await admit(context, request.raw)),
    });
  };
}

/** Serves a route to anybody who is signed in. */
export const servePlayerRoute = guardedBy(playerOf);

/** Serves a route to teachers alone. */
export const serveTeacherRoute = guardedBy(teacherOf);

/** Serves a route to the server's owner alone. */
export const serveOwnerRoute = guardedBy(async (context, request) => {
  const account = await playerOf(context, request);
  return account.isOwner ? account : refuse("forbidden");
});

/** Signs a browser in, and marks it as one that the account knows. */
export async function logIn(context: Context, account: AccountRow, exchange: Exchange): Promise<void> {
  if (!carriesRole(context, exchange.request.raw, account.role)) refuse("https-needed");
  const token = newToken();
  const lastsMs = account.role === "teacher" ? LIMITS.signInDays * DAY_MS : LIMITS.learnerSignInHours * 60 * MINUTE_MS;
  const db = await context.db();
  await db.insert(logins).values({ hash: hashOf(token), account: account.id, expiresAt: context.now() + lastsMs });
  setCookie(context, exchange, { name: "trail_login", value: token, lastsMs });
  rememberDevice(context, exchange, account);
}

/** Ends the logins that fit a condition, and closes their sockets. */
export async function endLogins(context: Context, which: SQL | undefined): Promise<void> {
  const ended = await (await context.db()).delete(logins).where(which).returning();
  for (const { hash } of ended) dismiss(context, hash, "signed-out");
}
