import type * as v from "valibot";
import type { Reply } from "./refusals";

type InputSchema = v.GenericSchema<Record<string, unknown>, Record<string, unknown>>;

/** One HTTP route under `api/`. Its input is one object: a `:name` in the path is filled from it, and the rest is the body. */
export interface Route<Schema extends InputSchema = InputSchema, Fields = object> {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  input: Schema;
  /** Never set: it carries the type of the reply. */
  fields?: Fields;
}

/** Declares a route whose reply has some fields. */
export function route<Fields = object>(): <Schema extends InputSchema>(
  method: Route["method"],
  path: string,
  input: Schema,
) => Route<Schema, Fields> {
  return (method, path, input) => ({ method, path, input });
}

/** Where a server is. A page needs only `base`, its own `location.href`; a program adds a cookie through `headers`. */
export interface Server {
  base: string;
  headers?: Record<string, string>;
}

const REPLY_WITHIN_MS = 30_000;

/** The address of a route, with its path filled in. */
export function addressOf({ base }: Server, path: string, input: Record<string, unknown>): string {
  return new URL(`api/${path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(`${input[name]}`))}`, base)
    .href;
}

/** Calls a route. It never throws: with no proper reply, the refusal is `unreachable`. */
export async function call<Schema extends InputSchema, Fields>(
  server: Server,
  { method, path }: Route<Schema, Fields>,
  input: v.InferInput<Schema>,
): Promise<Reply<Fields>> {
  try {
    const response = await fetch(addressOf(server, path, input), {
      method,
      headers: { ...(method !== "GET" && { "content-type": "application/json" }), ...server.headers },
      body: method === "GET" ? undefined : JSON.stringify(input),
      signal: AbortSignal.timeout(REPLY_WITHIN_MS),
    });
    const reply = await response.json();
    if (typeof reply.ok === "boolean") return reply;
  } catch {
    // The network is down, or a proxy answered with a page of its own.
  }
  return { ok: false, refusal: "unreachable" };
}
