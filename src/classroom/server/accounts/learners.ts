import { eq } from "drizzle-orm";
import { LEARNER_ROUTES as ROUTES } from "../../protocol/accounts";
import type { Context } from "../context";
import { hasDatabase } from "../database/location";
import { switches, type AccountRow } from "../database/schema";
import { serveRoute } from "../http";
import { refuse } from "../refuse";
import { createThrottle } from "../throttle";
import { visitorOf } from "../visitor";
import { invite } from "./invitations";
import { requirePoliteUsername } from "../rude-words";
import { accountOf, logIn, serveOwnerRoute } from "./logins";
import { accountNamed, insertAccount } from "./accounts";
import { hashPassword } from "./passwords";
import { refuseChosenOnPlain } from "./plain-http";

/** Kept for teachers, so that no learner passes for one or takes the name that the owner would pick. */
const RESERVED =
  /^(admin|administrator|owner|root|teacher|prof|professeure?|enseignante?|profe|profesora?|maestr[oa])$/;

function serveSignUp(context: Context): void {
  const isLocked = context.options.isSignUpLocked === true;
  // Several classes can sign up in one lesson, behind one address.
  const throttle = createThrottle({ points: 5, duration: 60 }, { points: 300, duration: 3600 });

  async function isOpen(): Promise<boolean> {
    if (isLocked || !hasDatabase(context.options)) return !isLocked;
    const [chosen] = await (await context.db()).select().from(switches).where(eq(switches.name, "sign-up"));
    return chosen?.isOn ?? true;
  }

  serveRoute(context, ROUTES.signUpState, async () => ({ isOpen: await isOpen(), isLocked }));

  serveRoute(context, ROUTES.signUp, async ({ username, password }, exchange) => {
    refuseChosenOnPlain(context, exchange.request.raw, password);
    await throttle(visitorOf(exchange.request.raw, context.options));
    if (!(await isOpen())) refuse("sign-up-closed");
    if (RESERVED.test(username)) refuse("username-taken");
    requirePoliteUsername(username);
    const [db, passwordHash] = await Promise.all([context.db(), hashPassword(password, context.options)]);
    const account = await insertAccount(db, context.now(), { username, passwordHash, role: "learner", isOwner: false });
    await logIn(context, account, exchange);
    return { account: accountOf(account) };
  });

  serveOwnerRoute(context, ROUTES.setSignUp, async ({ isOpen: isOn }) => {
    if (isLocked) refuse("forbidden");
    const db = await context.db();
    await db
      .insert(switches)
      .values({ name: "sign-up", isOn })
      .onConflictDoUpdate({ target: switches.name, set: { isOn } });
  });
}

/** Serves learners' accounts: making one, and the owner's help with one. */
export function serveLearners(context: Context): void {
  serveSignUp(context);

  /** A teacher's account is out of reach, since a link to it would open that teacher's rooms to the owner. */
  async function learnerNamed(username: string): Promise<AccountRow> {
    const account = await accountNamed(await context.db(), username);
    return account?.role === "learner" ? account : refuse("not-found");
  }

  serveOwnerRoute(context, ROUTES.resetLearner, async ({ username }) => {
    const { id } = await learnerNamed(username);
    return invite(await context.db(), context.now(), { purpose: "reset", account: id });
  });

  serveOwnerRoute(context, ROUTES.deleteLearner, async ({ username }) => {
    await context.deleteAccount((await learnerNamed(username)).id);
  });
}
