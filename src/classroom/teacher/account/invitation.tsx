import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { account, ask } from "../../../net/client";
import { LIMITS } from "../../../net/limits";
import { t } from "../../../platform";
import { moveTo } from "../../../ui/fragment";
import { Button } from "../../../ui";
import { Form, TextBox } from "../../../ui/kit/form";
import { PanelPage } from "../../../ui/kit/page";
import { WaitingPage } from "../../../ui/kit/waiting";
import { useAction, useReply } from "../../../ui/requests";
import { LanguageButtons } from "../../../ui/settings/settings";
import { USERNAME } from "../../account/sign-in";
import { ACCOUNT_ROUTES, PasswordSchema, UsernameSchema } from "../../protocol/accounts";
import { TokenSchema } from "../../protocol/codes";
import { NewPassword } from "./new-password";

/** The secret is taken out of the browser's history on the way. */
const leave = () => moveTo({}, "replaceState");

function NewAccount(props: { invitation: string; purpose: string; named: string | null }): JSX.Element {
  const { invitation, purpose, named } = props;
  const [username, setUsername] = useState(named ?? "");
  const [password, setPassword] = useState("");
  const [isTried, setTried] = useState(false);
  const action = useAction();
  const [isNameSound, isPasswordSound] = [
    v.safeParse(UsernameSchema, username).success,
    v.is(PasswordSchema, password),
  ];
  const rule = t("teacher.username-rule", LIMITS.username);

  async function accept(): Promise<void> {
    setTried(true);
    if (!isNameSound || !isPasswordSound) return;
    await action.run(
      ask(ACCOUNT_ROUTES.acceptInvitation, { invitation, username, password }),
      (reply) => ((account.value = reply.account), leave()),
    );
  }

  return (
    <PanelPage name="teacher-invitation">
      <h2>{t(`teacher.invitation.${purpose}`)}</h2>
      <p>{t(`teacher.invitation.${purpose}-hint`)}</p>
      <Form action={action} submit={t(named ? "teacher.change-password" : "teacher.create-account")} onSubmit={accept}>
        <TextBox
          isFirst={!named}
          label={t("teacher.username")}
          value={username}
          onChange={setUsername}
          hint={named ? undefined : rule}
          fault={isTried && !isNameSound && rule}
          input={{ ...USERNAME, readOnly: Boolean(named) }}
        />
        <NewPassword
          isFirst={Boolean(named)}
          label={t("teacher.password")}
          value={password}
          onChange={setPassword}
          isWrong={isTried && !isPasswordSound}
        />
      </Form>
      <LanguageButtons />
    </PanelPage>
  );
}

/** Where a one-time link leads: to a new account, or to a new password for an old one. */
export function Invitation({ invitation }: { invitation: string }): JSX.Element {
  const reply = useReply(async () =>
    v.is(TokenSchema, invitation)
      ? ask(ACCOUNT_ROUTES.readInvitation, { invitation })
      : ({ ok: false, refusal: "invitation-invalid" } as const),
  );
  if (reply?.ok) return <NewAccount invitation={invitation} purpose={reply.purpose} named={reply.username} />;
  return (
    <WaitingPage name={reply && "teacher-invitation-refused"} reply={reply}>
      {reply && (
        <Button primary autoFocus onPress={leave}>
          {t("kit.continue")}
        </Button>
      )}
    </WaitingPage>
  );
}
