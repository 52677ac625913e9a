import type { IncomingMessage } from "node:http";
import type { Context } from "../context";
import type { Exchange } from "../http";
import { transportOf } from "../https/transport";

/** The server's cookies: the one that keeps a browser signed in, and the one that says that it has been before. */
export type CookieName = "trail_login" | "trail_device";

/**
 * Cookies ignore ports, so both of the server's share one jar. A browser sends a cookie with this prefix over HTTPS
 * alone and lets no plain page set it, and the bare name stays free for a learner on the plain port.
 */
const HTTPS_ONLY = "__Host-";

const ALWAYS = { path: "/", httpOnly: true, sameSite: "strict" } as const;

/** What a request carries under a cookie's name, the HTTPS one first. */
export function readCookies({ app }: Context, { headers }: IncomingMessage, name: CookieName): string[] {
  const jar = app.parseCookie(headers.cookie ?? "");
  return [jar[HTTPS_ONLY + name], jar[name]].flatMap((value) => value || []);
}

/** Sets a cookie that scripts cannot read. One that is set over HTTPS never travels any other way. */
export function setCookie(
  { options }: Context,
  { request, reply }: Exchange,
  { name, value, lastsMs }: { name: CookieName; value: string; lastsMs: number },
): void {
  const secure = transportOf(request.raw, options) === "https";
  reply.setCookie(secure ? HTTPS_ONLY + name : name, value, { ...ALWAYS, secure, maxAge: lastsMs / 1000 });
}

/** Takes a cookie off a browser. */
export function clearCookie({ options }: Context, { request, reply }: Exchange, name: CookieName): void {
  if (transportOf(request.raw, options) === "https") reply.clearCookie(HTTPS_ONLY + name, { ...ALWAYS, secure: true });
  reply.clearCookie(name, ALWAYS);
}
