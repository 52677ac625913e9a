// A browser with no page: it keeps cookies, and reaches a test's own server on loopback under any name.
import { once } from "node:events";
import { request as plainRequest, type IncomingMessage } from "node:http";
import { request as secureRequest } from "node:https";
import { json } from "node:stream/consumers";
import type { InferInput } from "valibot";
import type { Reply } from "../../src/net/refusals";
import { addressOf, type Route } from "../../src/net/route";

/** Calls routes as a page at `base` would. Two that share a `jar` are one browser. */
export function browserAt(base: string, { jar = new Map<string, string>(), headers = {} } = {}) {
  const { host, port, protocol, origin } = new URL(base);
  const isSecure = protocol === "https:";
  async function call<Schema extends Route["input"], Fields>(
    { method, path }: Route<Schema, Fields>,
    input: InferInput<Schema>,
  ): Promise<Reply<Fields>> {
    const cookie = [...jar.values()]
      .filter((line) => isSecure || !line.includes("; Secure"))
      .map((line) => line.split(";")[0])
      .join("; ");
    const posted = method === "GET" ? {} : { origin, "content-type": "application/json" };
    const sent = (isSecure ? secureRequest : plainRequest)({
      ...{ host: "127.0.0.1", port, method, rejectUnauthorized: false },
      path: new URL(addressOf({ base }, path, input)).pathname,
      headers: { host, cookie, ...posted, ...headers },
    });
    sent.end(method === "GET" ? undefined : JSON.stringify(input));
    const [response] = (await once(sent, "response")) as IncomingMessage[];
    for (const line of response.headers["set-cookie"] ?? []) jar.set(line.split("=")[0], line);
    return json(response) as Promise<Reply<Fields>>;
  }
  return { call, jar };
}
