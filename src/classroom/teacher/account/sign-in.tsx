import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { Named } from "../../../ui/kit/named";
import { goTo } from "../../../ui/route";
import { LanguageButtons } from "../../../ui/settings/settings";
import { ACCOUNT_ROUTES } from "../../protocol/accounts";
import { LIMITS } from "../../../net/limits";
import { Form, TextBox } from "../../../ui/kit/form";
import { Page } from "../parts";
import { account, ask, useAction } from "../../../net/client";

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

/** The form that signs a teacher in. */
export function SignIn(): JSX.Element {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const action = useAction();
  const signIn = () =>
    action.run(
      () => ask(ACCOUNT_ROUTES.signIn, { username, password }),
      (reply) => (account.value = reply.account),
    );
  return (
    <Page name="teacher-sign-in">
      <div class="panel stack lone">
        <h2>{t("teacher.sign-in-title")}</h2>
        {account.value?.role === "learner" && (
          <div class="stack" role="alert">
            <p>
              <Named text={t("teacher.is-learner", { name: account.value.username })} name={account.value.username} />
            </p>
            <Button onPress={() => goTo({ page: "mode", mode: "quests" })}>{t("mode.quests")}</Button>
          </div>
        )}
        <Form action={action} submit={t("teacher.sign-in")} onSubmit={signIn}>
          <TextBox isFirst label={t("teacher.username")} value={username} onChange={setUsername} input={USERNAME} />
          <TextBox label={t("teacher.password")} value={password} onChange={setPassword} input={PASSWORD} />
        </Form>
        <p class="aside">{t("teacher.no-account")}</p>
        <LanguageButtons />
      </div>
    </Page>
  );
}
