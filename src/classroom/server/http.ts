import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type * as v from "valibot";
import { LIMITS } from "../../net/limits";
import { REFUSALS, type Refused } from "../../net/refusals";
import type { Route } from "../../net/route";
import type { Context } from "./context";
import { read, refuse, refusedBy } from "./refuse";
import { createAllowance } from "./throttle";
import { isOwnOrigin, visitorOf } from "./visitor";

/** A request and its reply. */
export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

/** What a route's handler gives: the fields of its reply if it has any, or the body of a download. */
export type Handled<Fields> = Promise<NoInfer<keyof Fields extends never ? void : Fields> | string | Buffer>;

/** What sets a route apart from the usual. */
export interface RouteOptions {
  bodyLimit?: number;
  /** Runs before the body is read, and may refuse. */
  guard?(request: FastifyRequest): Promise<void>;
}

/** Some six requests for each of a thousand pupils behind one address, all in the same minute. */
const REQUESTS = { points: 6000, duration: 60 };

function refusalFor(error: FastifyError, { routeOptions }: FastifyRequest): Refused {
  const { statusCode = 500 } = error;
  if (statusCode >= 500) return refusedBy(error);
  if (statusCode === 413) return { ok: false, refusal: "too-large", detail: `${routeOptions.bodyLimit} bytes at most` };
  return { ok: false, refusal: "malformed", detail: "The body: expected a JSON object" };
}

const errorHandlerOf =
  ({ statuses }: Context) =>
  (error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply => {
    const refused = refusalFor(error, request);
    if (refused.retryAfterMs) reply.header("retry-after", Math.ceil(refused.retryAfterMs / 1000));
    return reply.code(statuses[refused.refusal]).send(refused);
  };

/** Holds every route under `api/` to the same rules: own pages only, JSON only, a generous rate, and no caching. */
export function guardApi(context: Context): void {
  const { app, options } = context;
  const allowance = createAllowance(REQUESTS);
  // A form on another site can post plain text without asking first, but not JSON.
  app.removeContentTypeParser("text/plain");
  app.addHook("onRequest", async (request, reply) => {
    if (!request.routeOptions.url?.startsWith("/api/")) return;
    reply.header("cache-control", "no-store");
    if (!isOwnOrigin(request.raw, options)) refuse("wrong-origin");
    await allowance.spend(visitorOf(request.raw, options));
  });
  // A request that was slowed costs its address nothing, or one child's endless guesses would use up the whole school's.
  app.addHook("onSend", async (request, reply) => {
    if (reply.statusCode === REFUSALS["slow-down"]) await allowance.refund(visitorOf(request.raw, options));
  });
  app.all("/api/*", { errorHandler: errorHandlerOf(context), bodyLimit: LIMITS.messageBytes }, async () =>
    refuse("not-found"),
  );
}

/** Serves one of the protocol's routes. The handler gets checked input, and its result is sent with `ok`. */
export function serveRoute<Schema extends Route["input"], Fields>(
  context: Context,
  { method, path, input }: Route<Schema, Fields>,
  handle: (input: v.InferOutput<Schema>, exchange: Exchange) => Handled<Fields>,
  { bodyLimit = LIMITS.messageBytes, guard }: RouteOptions = {},
): void {
  context.app.route({
    method,
    url: `/api/${path}`,
    bodyLimit,
    errorHandler: errorHandlerOf(context),
    onRequest: guard ? [guard] : [],
    async handler(request, reply) {
      const body = method === "GET" ? {} : request.body;
      if (typeof body !== "object" || body === null)
        refuse("malformed", { detail: "The body: expected a JSON object" });
      const message = read(input, { ...body, ...(request.params as object) });
      const result = await context.work(() => handle(message, { request, reply }));
      return typeof result === "string" || Buffer.isBuffer(result) ? result : { ok: true, ...(result as object) };
    },
  });
}
