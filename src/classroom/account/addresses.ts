import { account, ask, pageServer } from "../../net/client";
import type { Reply } from "../../net/refusals";
import { fragment } from "../../ui/fragment";
import { useReply } from "../../ui/requests";
import { ACCOUNT_ROUTES } from "../protocol/accounts";
import { sharedAddresses, transportAt, type ServerAddresses } from "../protocol/addresses";
import { PROJECTOR_ROUTES } from "../protocol/projector";

/** Whether others on the network can read what this page sends. */
export const isPlain = transportAt(location) === "plain";

/** The addresses that other devices can use, and the one to give out. With none, that is this computer's own. */
export interface Addresses {
  all: string[];
  picked: string;
}

function askAddresses(): Promise<Reply<ServerAddresses>> {
  const { watch } = fragment.value;
  if (watch) return ask(PROJECTOR_ROUTES.find, { watch });
  return ask(account.value?.role === "teacher" ? ACCOUNT_ROUTES.addresses : ACCOUNT_ROUTES.publicAddresses, {});
}

/** See {@link Addresses}. It is undefined until the server has said. */
export function useAddresses(): Addresses | undefined {
  const reply = useReply(askAddresses);
  if (!reply?.ok) return undefined;
  const page = reply.page ?? pageServer.base;
  const all = sharedAddresses(page, reply.addresses);
  return {
    all,
    picked: all.find((address) => address === fragment.value.address) ?? all[0] ?? new URL(".", page).href,
  };
}
