import type { IncomingMessage } from "node:http";
import { TLSSocket } from "node:tls";
import { transportAt, type Transport } from "../../protocol/addresses";
import type { ClassroomOptions } from "../context";

/** Whether a request came to the server's own HTTPS port. */
export function isEncrypted({ socket }: IncomingMessage): boolean {
  return socket instanceof TLSSocket;
}

/** The address that a request was sent to, as its sender named it, if that can be read. */
export function hostOf({ headers }: IncomingMessage): URL | undefined {
  return URL.canParse(`http://${headers.host ?? ""}`) ? new URL(`http://${headers.host}`) : undefined;
}

/**
 * How a request left its sender. It goes by the address that the sender used and not by the socket's peer, which a
 * proxy, a tunnel or a container changes. A sender that lies about that gives away only its own secrets.
 */
export function transportOf(request: IncomingMessage, { publicUrl, isBehindProxy }: ClassroomOptions): Transport {
  if (isEncrypted(request)) return "https";
  const { origin, referer, "x-forwarded-proto": forwarded } = request.headers;
  const host = hostOf(request);
  const published = publicUrl === undefined ? undefined : new URL(publicUrl);
  const page = [origin, referer].flatMap((address) => (address && URL.canParse(address) ? new URL(address) : []))[0];
  if (page && (page.host === host?.host || page.origin === published?.origin)) return transportAt(page);
  if (host && transportAt(host) === "loopback") return "loopback";
  if (isBehindProxy && forwarded) return /https$/i.test(`${forwarded}`) ? "https" : "plain";
  if (published) return isBehindProxy || published.host === host?.host ? transportAt(published) : "plain";
  // Browsers send this header over HTTPS and loopback alone.
  return isBehindProxy || "sec-fetch-site" in request.headers ? "https" : "plain";
}
