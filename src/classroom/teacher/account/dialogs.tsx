import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { account, ask } from "../../../net/client";
import { t } from "../../../platform";
import { Button, Dialog } from "../../../ui";
import { Form, TextBox } from "../../../ui/kit/form";
import { Waiting } from "../../../ui/kit/waiting";
import { useAction, useReply } from "../../../ui/requests";
import { LanguageButtons } from "../../../ui/settings/settings";
import { useAddresses } from "../../account/addresses";
import { PASSWORD } from "../../account/sign-in";
import { ACCOUNT_ROUTES, PasswordSchema } from "../../protocol/accounts";
import { invitationLink } from "../../protocol/codes";
import { CopyLink } from "../share";
import { dayOf } from "../wording";
import { DeleteAccountDialog } from "./delete-account";
import { NewPassword } from "./new-password";

/** Makes a link that gives one colleague an account. */
export function InviteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const reply = useReply(() => ask(ACCOUNT_ROUTES.invite, {}));
  const addresses = useAddresses();
  return (
    <Dialog name="teacher-invite" title={t("teacher.invite")} onClose={onClose}>
      {reply?.ok && addresses ? (
        <>
          <p>{t("teacher.invite-hint", { day: dayOf(reply.expiresAt) })}</p>
          <CopyLink autoFocus link={invitationLink(addresses.picked, reply.invitation)} />
          {addresses.all.length === 0 && <p class="caution">{t("teacher.only-here")}</p>}
        </>
      ) : (
        <Waiting reply={reply} />
      )}
    </Dialog>
  );
}

/** The language of the teacher's screens, a new password, and the end of the account. */
export function AccountDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [old, setOld] = useState("");
  const [password, setPassword] = useState("");
  const [stage, setStage] = useState<"new" | "tried" | "changed">("new");
  const [isDeleting, setDeleting] = useState(false);
  const action = useAction();
  const isSound = v.is(PasswordSchema, password);

  async function change(): Promise<void> {
    setStage("tried");
    if (isSound) await action.run(ask(ACCOUNT_ROUTES.changePassword, { old, password }), () => setStage("changed"));
  }

  if (isDeleting) return <DeleteAccountDialog onClose={() => setDeleting(false)} />;
  return (
    <Dialog
      name="teacher-account"
      named={account.value?.username}
      title={t("teacher.signed-in", { username: account.value?.username ?? "" })}
      onClose={onClose}
    >
      <LanguageButtons />
      {stage === "changed" ? (
        <>
          <p role="alert">{t("teacher.password-changed")}</p>
          <Button primary autoFocus onPress={onClose}>
            {t("kit.continue")}
          </Button>
        </>
      ) : (
        <Form action={action} submit={t("teacher.change-password")} onSubmit={change}>
          <TextBox isFirst label={t("teacher.old-password")} value={old} onChange={setOld} input={PASSWORD} />
          <NewPassword
            label={t("teacher.new-password")}
            value={password}
            onChange={setPassword}
            isWrong={stage === "tried" && !isSound}
          />
        </Form>
      )}
      <Button class="small grave" icon="bin" onPress={() => setDeleting(true)}>
        {t("teacher.delete-account")}
      </Button>
    </Dialog>
  );
}
