import { account, ask } from "../../net/client";
import { LIMITS } from "../../net/limits";
import type { Reply } from "../../net/refusals";
import { useReply } from "../../ui/requests";
import { ACCOUNT_ROUTES } from "../protocol/accounts";

/** What a box for a username needs, so that a tablet leaves it alone and a password manager fills it. */
export const USERNAME = {
  name: "username",
  autocomplete: "username",
  autocapitalize: "none",
  required: true,
  maxLength: LIMITS.username.most,
} as const;

/** The same for a password that the account has already. */
export const PASSWORD = {
  type: "password",
  name: "password",
  autocomplete: "current-password",
  required: true,
  maxLength: LIMITS.password.most,
} as const;

/** Asks the server who is signed in, and puts the answer in `account`. */
export function useWhoAmI(): Reply | undefined {
  return useReply(async () => {
    const who = await ask(ACCOUNT_ROUTES.whoAmI, {});
    if (who.ok) account.value = who.account;
    return who;
  });
}
