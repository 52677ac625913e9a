import { account, ask } from "../../../net/client";
import type { Reply } from "../../../net/refusals";
import { ACCOUNT_ROUTES } from "../../protocol/accounts";

/** Sends the teacher's last changes, signs her out, and takes her work off this computer. */
export async function signOut(): Promise<Reply> {
  const work = await import("../../../platform/packs/account").catch(() => null);
  await work?.syncAccount();
  const reply = await ask(ACCOUNT_ROUTES.signOut, {});
  if (!reply.ok) return reply;
  await work?.handOver(null);
  account.value = null;
  return reply;
}
