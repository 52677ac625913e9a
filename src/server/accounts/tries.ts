import type { Context } from "../context";
import type { Exchange } from "../http";
import { createThrottle } from "../throttle";
import { visitorOf } from "../visitor";

/** Counts a try at a password before any work is spent on it. */
export type PasswordThrottle = (username: string, exchange: Exchange) => Promise<void>;

/** The server's one {@link PasswordThrottle}. No wait is longer than a minute, so nobody is locked out. */
export function createPasswordThrottle(context: Context): PasswordThrottle {
  const byVisitor = createThrottle({ points: 30, duration: 60 }, { points: 300, duration: 3600 });
  const byBoth = createThrottle({ points: 2, duration: 60 }, { points: 10, duration: 3600 });
  const byUsername = createThrottle({ points: 10, duration: 60 }, { points: 50, duration: 3600 });
  return async (typed, { request }) => {
    const visitor = visitorOf(request.raw, context.options);
    const username = typed.trim().normalize("NFKC").toLowerCase();
    await byVisitor(visitor);
    await byBoth(`${visitor} ${username}`);
    await byUsername(username);
  };
}
