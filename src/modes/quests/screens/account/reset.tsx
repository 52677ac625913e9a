import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { ACCOUNT_ROUTES, PasswordSchema } from "../../../../classroom/protocol/accounts";
import { account, ask, useAction, useReply } from "../../../../classroom/teacher/server";
import { isPassing } from "../../../../classroom/protocol/refusals";
import { t } from "../../../../platform/words";
import { travel } from "../../place";
import { Form, Waiting } from "../parts";
import { PasswordBox } from "./fields";
import { Doorstep } from "./gate";

/** Where the owner's one-time link leads a learner who forgot their password. */
export function Reset({ invitation }: { invitation: string }): JSX.Element {
  const [password, setPassword] = useState("");
  const [isTried, setTried] = useState(false);
  const action = useAction();
  const link = useReply(() => ask(ACCOUNT_ROUTES.readInvitation, { invitation }));
  if (!link || (!link.ok && isPassing(link.refusal))) return <Waiting reply={link} />;
  const username = link.ok && link.username;
  if (!username) return <Waiting reply={{ ok: false, refusal: "invitation-invalid" }} />;
  const isWrong = !v.is(PasswordSchema, password);

  const accept = () =>
    action.run(
      () => ask(ACCOUNT_ROUTES.acceptInvitation, { invitation, username, password }),
      (reply) => ((account.value = reply.account), travel({}, "replaceState")),
    );

  return (
    <Doorstep name="quests-reset">
      <h2>{t("quests.reset-title", { username })}</h2>
      <Form action={action} submit={t("quests.change-password")} onSubmit={() => (isWrong ? setTried(true) : accept())}>
        <PasswordBox
          isFirst
          isNew
          label={t("quests.new-password")}
          value={password}
          onChange={setPassword}
          isWrong={isTried && isWrong}
        />
      </Form>
    </Doorstep>
  );
}
