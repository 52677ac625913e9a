import { and, eq, inArray, ne } from "drizzle-orm";
import { ACCOUNT_ROUTES as ROUTES } from "../../protocol/accounts";
import type { Context } from "../context";
import { accounts, logins } from "../database/schema";
import { serveRoute, type Exchange } from "../http";
import { serveAddresses } from "./addresses";
import { refuse, warn } from "../refuse";
import { hashOf } from "../secrets";
import { clearCookie, readCookies } from "./cookies";
import { acceptInvitation, findInvitation, invite } from "./invitations";
import { accountOf, endLogins, logIn, loginOf, serveOwnerRoute, servePlayerRoute, signedIn } from "./logins";
import { hashPassword } from "./passwords";
import { carriesRole, refuseChosenOnPlain } from "./plain-http";
import type { PasswordThrottle } from "./password-throttle";

function servePasswords(context: Context, throttle: PasswordThrottle): void {
  serveRoute(context, ROUTES.signIn, async ({ username, password }, exchange) => {
    const account = await throttle.open(username, password, exchange);
    await logIn(context, account, exchange);
    return { account: accountOf(account) };
  });

  servePlayerRoute(context, ROUTES.changePassword, async ({ old, password }, account, exchange) => {
    const { raw } = exchange.request;
    refuseChosenOnPlain(context, raw, password);
    await throttle.confirm(account, old, exchange);
    const passwordHash = await hashPassword(password, context.options);
    await (await context.db()).update(accounts).set({ passwordHash }).where(eq(accounts.id, account.id));
    await endLogins(context, and(eq(logins.account, account.id), ne(logins.hash, loginOf(context, raw) ?? "")));
  });
}

function serveInvitations(context: Context, isUnstoredFirst: (secret: string) => boolean): void {
  /** What a link is for. A teacher's is refused on plain HTTP, and stays good. */
  async function readInvitation(secret: string, { request }: Exchange) {
    const db = await context.db();
    const { purpose, account } = await findInvitation(db, secret, context.now());
    const [holder] = account ? await db.select().from(accounts).where(eq(accounts.id, account)) : [];
    if (!carriesRole(context, request.raw, holder?.role ?? "teacher")) refuse("https-needed");
    return { purpose, username: holder?.username ?? null };
  }

  serveRoute(context, ROUTES.readInvitation, async ({ invitation }, exchange) => {
    if (!isUnstoredFirst(invitation)) return readInvitation(invitation, exchange);
    // The database is made while the teacher thinks of a password.
    context.db().catch(warn);
    return { purpose: "first" as const, username: null };
  });

  serveRoute(context, ROUTES.acceptInvitation, async ({ invitation: secret, username, password }, exchange) => {
    refuseChosenOnPlain(context, exchange.request.raw, password);
    await readInvitation(secret, exchange);
    const db = await context.db();
    const passwordHash = await hashPassword(password, context.options);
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
  serveAddresses(context);

  serveRoute(context, ROUTES.whoAmI, async (_, { request }) => {
    const account = await signedIn(context, request.raw);
    return { account: account && accountOf(account) };
  });

  serveRoute(context, ROUTES.signOut, async (_, exchange) => {
    const held = readCookies(context, exchange.request.raw, "trail_login").map(hashOf);
    if (held.length > 0) await endLogins(context, inArray(logins.hash, held));
    clearCookie(context, exchange, "trail_login");
  });
}
