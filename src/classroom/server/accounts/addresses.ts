import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { ACCOUNT_ROUTES } from "../../protocol/accounts";
import type { HttpsWay, ServerAddresses } from "../../protocol/addresses";
import { serveTeacherRoute } from "./logins";
import { addressesOf } from "../addresses";
import type { Context } from "../context";
import { serveRoute } from "../http";
import { hostOf, isEncrypted } from "../https/transport";

/** The addresses for the links that a request's sender hands out. They never name the HTTPS port, which warns. */
export function addressesFor({ app, options: { publicUrl } }: Context, request: IncomingMessage): ServerAddresses {
  const addresses = publicUrl ? [publicUrl] : addressesOf(app);
  const host = hostOf(request);
  if (!isEncrypted(request) || !host) return { addresses };
  host.port = `${(app.server.address() as AddressInfo).port}`;
  return { addresses, page: publicUrl ?? host.href };
}

function httpsWayFor({ app, options: { publicUrl } }: Context, request: IncomingMessage): HttpsWay | null {
  if (publicUrl?.startsWith("https:")) return { address: publicUrl, fingerprint: null };
  const name = (publicUrl ? new URL(publicUrl) : hostOf(request))?.hostname;
  if (!app.https || !name) return null;
  const { port, certificate } = app.https;
  const isTrusted = certificate.issuer !== certificate.subject && Boolean(certificate.checkHost(name));
  return { address: `https://${name}:${port}/`, fingerprint: isTrusted ? null : certificate.fingerprint256 };
}

/** Tells pages where the server is: on HTTPS for signing in, and on the network for links. */
export function serveAddresses(context: Context): void {
  serveRoute(context, ACCOUNT_ROUTES.httpsWay, async (_, { request }) => ({ way: httpsWayFor(context, request.raw) }));
  serveRoute(context, ACCOUNT_ROUTES.publicAddresses, async (_, { request }) => ({
    addresses: [context.options.publicUrl ?? []].flat(),
    page: addressesFor(context, request.raw).page,
  }));
  serveTeacherRoute(context, ACCOUNT_ROUTES.addresses, async (_, __, { request }) =>
    addressesFor(context, request.raw),
  );
}
