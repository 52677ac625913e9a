import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ACCOUNT_ROUTES } from "../../../../classroom/protocol/accounts";
import { account, ask } from "../../../../net/client";
import { isPassing } from "../../../../net/refusals";
import { t } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Form } from "../../../../ui/kit/form";
import { Named } from "../../../../ui";
import { useAction, useReply } from "../../../../ui/requests";
import { AwaitingScreen } from "../awaiting";
import { useNewPassword } from "./fields";
import { SignedOutPage } from "./log-in";

/** Where the owner's one-time link leads a learner who forgot their password. */
export function Reset({ invitation }: { invitation: string }): JSX.Element {
  const field = useNewPassword(t("quests.new-password"));
  const [isTried, setTried] = useState(false);
  const action = useAction();
  const link = useReply(() => ask(ACCOUNT_ROUTES.readInvitation, { invitation }));
  if (!link || (!link.ok && isPassing(link.refusal))) return <AwaitingScreen reply={link} />;
  const username = link.ok && link.username;
  if (!username) return <AwaitingScreen reply={{ ok: false, refusal: "invitation-invalid" }} />;

  const accept = (password: string) =>
    action.run(
      ask(ACCOUNT_ROUTES.acceptInvitation, { invitation, username, password }),
      (reply) => ((account.value = reply.account), moveTo({}, "replaceState")),
    );

  return (
    <SignedOutPage name="quests-reset">
      <h2>
        <Named text={t("quests.reset-title", { username })} name={username} />
      </h2>
      <Form
        action={action}
        submit={t("quests.change-password")}
        onSubmit={() => (field.value === null ? setTried(true) : accept(field.value))}
      >
        {field.show({ isTried, isFirst: true })}
      </Form>
    </SignedOutPage>
  );
}
