import { readPassphrase } from "../../protocol/passphrase";
import type { Context } from "../context";
import type { AccountRow } from "../database/schema";
import type { Exchange } from "../http";
import { refuse } from "../refuse";
import { createThrottle } from "../throttle";
import { visitorOf } from "../visitor";
import { knownDevice } from "./known-devices";
import { loginOf } from "./logins";
import { accountNamed } from "./accounts";
import { isPassword } from "./passwords";
import { refuseChosenOnPlain } from "./plain-http";

/** Every try at a password goes through here, and is counted before any work is spent on it. */
export interface PasswordThrottle {
  /** The account that a username and a password open. */
  open(username: string, password: string, exchange: Exchange): Promise<AccountRow>;
  /** Refuses unless a password is that of the account that is signed in. */
  confirm(account: AccountRow, password: string, exchange: Exchange): Promise<void>;
}

/** For one browser, or one address, at one account. */
const TRIES = [
  { points: 2, duration: 60 },
  { points: 10, duration: 3600 },
] as const;

async function fits({ options }: Context, typed: string, account: AccountRow | undefined): Promise<boolean> {
  const spellings = new Set([readPassphrase(typed) ?? typed, typed]);
  for (const spelling of spellings) if (await isPassword(spelling, account?.passwordHash, options)) return true;
  return false;
}

/** The server's one {@link PasswordThrottle}. A browser that the account knows has tries of its own, which no other can spend. */
export function createPasswordThrottle(context: Context): PasswordThrottle {
  const byBrowser = createThrottle(...TRIES);
  const byBoth = createThrottle(...TRIES);
  const byVisitor = createThrottle({ points: 30, duration: 60 }, { points: 300, duration: 3600 });
  const byUsername = createThrottle({ points: 10, duration: 60 }, { points: 50, duration: 3600 });
  // Node hashes on four threads. Strangers queue for two of them, so a known browser never waits behind their guesses.
  const queues: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];

  async function asStranger(typed: string, visitor: string, check: () => Promise<boolean>): Promise<boolean> {
    const username = typed.trim().normalize("NFKC").toLowerCase();
    await byBoth(`${visitor} ${username}`);
    await byVisitor(visitor);
    await byUsername(username);
    const checked = queues.shift()!.then(check);
    queues.push(checked.catch(() => {}));
    return checked;
  }

  return {
    async open(username, password, { request: { raw } }) {
      refuseChosenOnPlain(context, raw, password);
      const account = await accountNamed(await context.db(), username);
      const device = account && knownDevice(context, raw, account);
      const check = () => fits(context, password, account);
      const isRight = await (device
        ? byBrowser(`${account.id} ${device}`).then(check)
        : asStranger(username, visitorOf(raw, context.options), check));
      return isRight && account ? account : refuse("wrong-password");
    },
    async confirm(account, password, { request: { raw } }) {
      refuseChosenOnPlain(context, raw, password);
      await byBrowser(`${account.id} ${loginOf(context, raw)}`);
      if (!(await fits(context, password, account))) refuse("wrong-password");
    },
  };
}
