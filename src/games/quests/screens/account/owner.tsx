import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAddresses } from "../../../../classroom/account/addresses";
import { USERNAME } from "../../../../classroom/account/sign-in";
import { LEARNER_ROUTES } from "../../../../classroom/protocol/accounts";
import { ask } from "../../../../net/client";
import type { Reply } from "../../../../net/refusals";
import { t } from "../../../../platform";
import { Button, Toggle } from "../../../../ui";
import { ConfirmRequest } from "../../../../ui/kit/confirm-request";
import { Form, TextBox } from "../../../../ui/kit/form";
import { Trouble } from "../../../../ui/kit/trouble";
import { useAction, useReply } from "../../../../ui/requests";
import { learnerLink } from "../../protocol/links";

function SignUpSwitch(): JSX.Element | null {
  const [changes, setChanges] = useState(0);
  const state = useReply(() => ask(LEARNER_ROUTES.signUpState, {}), changes);
  const { refused, run } = useAction();
  if (!state?.ok) return null;
  if (state.isLocked) return <p>{t("quests.sign-up-locked")}</p>;
  const set = (isOpen: boolean) => run(ask(LEARNER_ROUTES.setSignUp, { isOpen }), () => setChanges(changes + 1));
  return (
    <>
      <Toggle label={t("quests.sign-up-open")} value={state.isOpen} onChange={set} />
      <Trouble refused={refused} />
    </>
  );
}

async function ofLearner<Fields>(asked: Promise<Reply<Fields>>): Promise<Reply<Fields>> {
  const reply = await asked;
  return reply.ok ? reply : { ...reply, detail: "learner" };
}

/** What only the server's owner can do: close sign-up, and reset or delete a learner's account. */
export function OwnerTools(): JSX.Element {
  const [username, setUsername] = useState("");
  const [outcome, setOutcome] = useState<{ invitation: string } | "deleted">();
  const [isDeleting, setDeleting] = useState(false);
  const action = useAction();
  const address = useAddresses()?.picked ?? location.href;
  const reset = () => action.run(ofLearner(ask(LEARNER_ROUTES.resetLearner, { username })), setOutcome);
  return (
    <>
      <SignUpSwitch />
      <Form action={action} submit={t("quests.reset-link")} onSubmit={reset}>
        <TextBox
          isFirst
          label={t("quests.learner")}
          value={username}
          onChange={(typed) => (setUsername(typed), setOutcome(undefined))}
          input={{ ...USERNAME, name: "learner", autocomplete: "off" }}
        />
      </Form>
      {outcome && (
        <div class="stack" role="alert">
          <p>{t(outcome === "deleted" ? "quests.learner-deleted" : "quests.reset-link-hint")}</p>
          {outcome !== "deleted" && (
            <p class="link" translate={false}>
              {learnerLink(address, outcome.invitation)}
            </p>
          )}
        </div>
      )}
      <Button class="grave" disabled={!username.trim()} onPress={() => setDeleting(true)}>
        {t("quests.delete-learner")}
      </Button>
      {isDeleting && (
        <ConfirmRequest
          name="delete-learner"
          values={{ subject: username }}
          request={() => ofLearner(ask(LEARNER_ROUTES.deleteLearner, { username }))}
          onDone={() => setOutcome("deleted")}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}
