import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { ClassroomOptions } from "./context";
import { isEncrypted } from "./https/transport";

/** The key that a visitor's limits go by. It is held in memory only. One IPv6 network counts as one visitor. */
export function visitorOf(request: IncomingMessage, options: ClassroomOptions): string {
  const { headers, socket } = request;
  const isBehindProxy = options.isBehindProxy && !isEncrypted(request);
  // The proxy adds the last entry. The visitor could have written any before it.
  const forwarded = isBehindProxy ? `${headers["x-forwarded-for"] ?? ""}`.split(",").at(-1)?.trim() : "";
  const address = forwarded || (socket.remoteAddress ?? "");
  if (!isIPv6(address) || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}

/** Whether a request came from the site's own pages, or from a program that is no page and so has no cookie to abuse. */
export function isOwnOrigin(request: IncomingMessage, { publicUrl }: ClassroomOptions): boolean {
  const { origin, host } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin) || (isEncrypted(request) && !origin.startsWith("https:"))) return false;
  return (
    new URL(origin).host === host?.toLowerCase() || (publicUrl !== undefined && new URL(publicUrl).origin === origin)
  );
}
