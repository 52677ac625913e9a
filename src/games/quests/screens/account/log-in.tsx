import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { USERNAME } from "../../../../classroom/account/sign-in";
import { ACCOUNT_ROUTES, LEARNER_ROUTES, UsernameSchema } from "../../../../classroom/protocol/accounts";
import { account, ask } from "../../../../net/client";
import { LIMITS } from "../../../../net/limits";
import { t } from "../../../../platform";
import { Button } from "../../../../ui";
import { Form, TextBox } from "../../../../ui/kit/form";
import { Page } from "../../../../ui/kit/page";
import { useAction, useReply } from "../../../../ui/requests";
import { LanguageButtons } from "../../../../ui/settings/settings";
import { DEFAULT_AVATAR } from "../../rules/cast";
import { Poster } from "../widgets";
import { ChosenPassword } from "./chosen-password";
import { useNewPassword, usePassword } from "./fields";
import "./log-in.css";

/** A screen for somebody who is not in yet: the game's poster beside one panel. */
export function SignedOutPage({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <Page name={name}>
      <div class="quest-signed-out">
        <div class="quest-billboard">
          <Poster enemy="smog-dragon" background="mountains" avatar={DEFAULT_AVATAR} size={720} />
          <p class="ribbon">{t("quests.pitch")}</p>
          <LanguageButtons />
        </div>
        <div class="panel stack">{children}</div>
      </div>
    </Page>
  );
}

/** Logs in, or makes an account. */
export function LogInScreen(): JSX.Element {
  const [isNew, setNew] = useState(false);
  const [username, setUsername] = useState("");
  const [held, fresh] = [usePassword(), useNewPassword(t("quests.password"))];
  const [isTried, setTried] = useState(false);
  const action = useAction();
  const signUp = useReply(() => ask(LEARNER_ROUTES.signUpState, {}));
  const way = isNew ? "sign-up" : "log-in";
  const isNameWrong = isNew && !v.safeParse(UsernameSchema, username).success;
  const field = isNew ? fresh : held;

  async function send(): Promise<void> {
    setTried(true);
    if (isNameWrong || field.value === null) return;
    const typed = { username, password: field.value };
    await action.run(
      isNew ? ask(LEARNER_ROUTES.signUp, typed) : ask(ACCOUNT_ROUTES.signIn, typed),
      (reply) => (account.value = reply.account),
    );
  }

  return (
    <SignedOutPage name={`quests-${way}`}>
      <h2>{t(`quests.${way}-title`)}</h2>
      <Form action={action} submit={t(`quests.${way}`)} onSubmit={send}>
        <TextBox
          isFirst
          label={t("quests.username")}
          value={username}
          onChange={setUsername}
          hint={isNew ? t("quests.username-hint") : undefined}
          fault={isTried && isNameWrong && t("quests.username-rule", LIMITS.username)}
          input={USERNAME}
        />
        {field.show({ isTried })}
      </Form>
      {signUp?.ok && !signUp.isOpen && !isNew ? (
        <p class="aside">{t("quests.refusal.sign-up-closed")}</p>
      ) : (
        <Button key={way} onPress={() => (setNew(!isNew), setTried(false), action.forget())}>
          {t(`quests.${way}-instead`)}
        </Button>
      )}
      {!isNew && <ChosenPassword />}
      <p class="aside">{t(`quests.${way}-note`)}</p>
    </SignedOutPage>
  );
}
