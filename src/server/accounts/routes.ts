import { and, eq, ne } from "drizzle-orm";
import * as v from "valibot";
import { ACCOUNT_ROUTES as ROUTES, UsernameSchema } from "../../classroom/protocol/accounts";
import { addressesOf } from "../addresses";
import type { Context } from "../context";
import type { Db } from "../database/db";
import { accounts, logins, type AccountRow } from "../database/schema";
import { serveRoute } from "../http";
import { refuse, warn } from "../refuse";
import { acceptInvitation, findInvitation, invite } from "./invitations";
import {
  accountOf,
  COOKIE,
  endLogins,
  logIn,
  loginOf,
  playerOf,
  serveOwnerRoute,
  serveTeacherRoute,
  signedIn,
} from "./logins";
import { hashPassword, isPassword } from "./passwords";
import type { PasswordThrottle } from "./tries";

/** The account with a username, however it was typed. */
export async function accountNamed(db: Db, typed: string): Promise<AccountRow | undefined> {
  const { success, output } = v.safeParse(UsernameSchema, typed);
  return success ? (await db.select().from(accounts).where(eq(accounts.username, output)))[0] : undefined;
}

function servePasswords(context: Context, throttle: PasswordThrottle): void {
  serveRoute(context, ROUTES.signIn, async ({ username, password }, exchange) => {
    await throttle(username, exchange);
    const account = await accountNamed(await context.db(), username);
    if (!(await isPassword(password, account?.passwordHash)) || !account) refuse("wrong-password");
    await logIn(context, account, exchange);
    return { account: accountOf(account) };
  });

  serveRoute(context, ROUTES.changePassword, async ({ old, password }, exchange) => {
    const { headers } = exchange.request;
    const account = await playerOf(context, headers);
    await throttle(account.username, exchange);
    if (!(await isPassword(old, account.passwordHash))) refuse("wrong-password");
    const passwordHash = await hashPassword(password);
    await (await context.db()).update(accounts).set({ passwordHash }).where(eq(accounts.id, account.id));
    await endLogins(context, and(eq(logins.account, account.id), ne(logins.hash, loginOf(context, headers) ?? "")));
    return {};
  });
}

function serveInvitations(context: Context, isUnstoredFirst: (secret: string) => boolean): void {
  serveRoute(context, ROUTES.readInvitation, async ({ invitation }) => {
    if (isUnstoredFirst(invitation)) {
      // The database is made while the teacher thinks of a password.
      context.db().catch(warn);
      return { purpose: "first" as const, username: null };
    }
    const db = await context.db();
    const { purpose, account } = await findInvitation(db, invitation, context.now());
    const [owner] = account ? await db.select().from(accounts).where(eq(accounts.id, account)) : [];
    return { purpose, username: owner?.username ?? null };
  });

  serveRoute(context, ROUTES.acceptInvitation, async ({ invitation: secret, username, password }, exchange) => {
    const db = await context.db();
    await findInvitation(db, secret, context.now());
    const passwordHash = await hashPassword(password);
    const account = await acceptInvitation(db, context.now(), { secret, username, passwordHash });
    await endLogins(context, eq(logins.account, account.id));
    await logIn(context, account, exchange);
    return { account: accountOf(account) };
  });

  serveOwnerRoute(context, ROUTES.invite, async () =>
    invite(await context.db(), context.now(), { purpose: "colleague" }),
  );
}

/** Serves signing in and invitations. `isUnstoredFirst` knows the printed first link before there is a database. */
export function serveAccounts(
  context: Context,
  throttle: PasswordThrottle,
  isUnstoredFirst: (secret: string) => boolean,
): void {
  servePasswords(context, throttle);
  serveInvitations(context, isUnstoredFirst);

  serveRoute(context, ROUTES.whoAmI, async (_, { request }) => {
    const account = await signedIn(context, request.headers);
    return { account: account && accountOf(account) };
  });

  serveRoute(context, ROUTES.signOut, async (_, { request, reply }) => {
    const login = loginOf(context, request.headers);
    if (login) await endLogins(context, eq(logins.hash, login));
    reply.clearCookie(COOKIE, { path: "/" });
    return {};
  });

  serveTeacherRoute(context, ROUTES.addresses, async () => {
    const { publicUrl } = context.options;
    return { addresses: publicUrl ? [publicUrl] : addressesOf(context.app) };
  });
}
