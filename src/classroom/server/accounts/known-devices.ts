import { createHmac } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { newToken } from "../../protocol/codes";
import { LIMITS } from "../../../net/limits";
import type { Context } from "../context";
import type { AccountRow } from "../database/schema";
import type { Exchange } from "../http";
import { DAY_MS } from "../time";
import { readCookies, setCookie } from "./cookies";

/** Enough for the classes that share one computer. The account that signed in longest ago is forgotten first. */
const MOST_MARKS = 40;

/** A browser's cookie is a random id and then a mark for each account. A mark names nobody, and fits only that id. */
function markOf({ deviceKey }: AccountRow, device: string): string {
  return createHmac("sha256", deviceKey).update(device).digest("base64url").slice(0, 16);
}

const cookiesOf = (context: Context, request: IncomingMessage): string[][] =>
  readCookies(context, request, "trail_device").map((cookie) => cookie.split("."));

/** The id of the browser that a request is from, if it has signed in to an account before. */
export function knownDevice(context: Context, request: IncomingMessage, account: AccountRow): string | undefined {
  return cookiesOf(context, request).find(([device, ...marks]) => marks.includes(markOf(account, device)))?.[0];
}

/** Marks a browser as one that has signed in to an account. The server stores nothing about it. */
export function rememberDevice(context: Context, exchange: Exchange, account: AccountRow): void {
  const [device, ...marks] = cookiesOf(context, exchange.request.raw)[0] ?? [newToken()];
  const value = [device, ...[...new Set([markOf(account, device), ...marks])].slice(0, MOST_MARKS)].join(".");
  setCookie(context, exchange, { name: "trail_device", value, lastsMs: LIMITS.knownDeviceDays * DAY_MS });
}
