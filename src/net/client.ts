import { signal } from "@preact/signals";
import type { InferInput } from "valibot";
import type { Account } from "./account";
import type { Reply } from "./refusals";
import { call, type Route, type Server } from "./route";

/** The server that this page came from. */
export const pageServer: Server = { base: location.href };

/** Who is signed in. */
export const account = signal<Account | null>(null);

/** Calls a route of the page's server. If the sign-in has lapsed, its form comes back at the same address. */
export async function ask<Schema extends Route["input"], Fields>(
  route: Route<Schema, Fields>,
  input: InferInput<Schema>,
): Promise<Reply<Fields>> {
  const reply = await call(pageServer, route, input);
  if (!reply.ok && reply.refusal === "signed-out") account.value = null;
  return reply;
}
