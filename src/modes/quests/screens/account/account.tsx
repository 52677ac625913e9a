import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { ACCOUNT_ROUTES, LEARNER_ROUTES, PasswordSchema } from "../../../../classroom/protocol/accounts";
import { account, ask, useAction } from "../../../../classroom/teacher/server";
import { t } from "../../../../platform/words";
import { Button } from "../../../../ui/kit/button";
import { Dialog } from "../../../../ui/kit/dialog";
import { LanguageButtons } from "../../../../ui/settings/settings";
import { travel } from "../../place";
import { wipeDrafts } from "../../saved";
import { Form } from "../parts";
import { PasswordBox } from "./fields";
import { OwnerTools } from "./owner";

/** Leaves nothing of the player on this device for the next child to find. */
export async function clearOut(): Promise<void> {
  await wipeDrafts();
  travel({}, "replaceState");
  account.value = null;
}

function ChangePassword(): JSX.Element {
  const [[old, password], setTyped] = useState(["", ""]);
  const [stage, setStage] = useState<"new" | "tried" | "changed">("new");
  const action = useAction();
  const isWrong = !v.is(PasswordSchema, password);
  const change = () =>
    action.run(
      () => ask(ACCOUNT_ROUTES.changePassword, { old, password }),
      () => setStage("changed"),
    );
  if (stage === "changed") return <p role="alert">{t("quests.password-changed")}</p>;
  return (
    <Form
      action={action}
      submit={t("quests.change-password")}
      onSubmit={() => (isWrong ? setStage("tried") : change())}
    >
      <PasswordBox isFirst label={t("quests.password")} value={old} onChange={(next) => setTyped([next, password])} />
      <PasswordBox
        isNew
        label={t("quests.new-password")}
        value={password}
        onChange={(next) => setTyped([old, next])}
        isWrong={stage === "tried" && isWrong}
      />
    </Form>
  );
}

function DeleteAccount(): JSX.Element {
  const [password, setPassword] = useState("");
  const action = useAction();
  const remove = () => action.run(() => ask(LEARNER_ROUTES.deleteAccount, { password }), clearOut);
  return (
    <Form action={action} submit={t("quests.delete-account")} onSubmit={remove}>
      <p>{t("quests.delete-account-hint")}</p>
      <PasswordBox isFirst label={t("quests.password")} value={password} onChange={setPassword} />
    </Form>
  );
}

const PAGES = { "change-password": ChangePassword, "delete-account": DeleteAccount, "owner-tools": OwnerTools };

/** The player's language and password, and the end of their account. The server's owner finds their tools here. */
export function AccountDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [page, setPage] = useState<keyof typeof PAGES>();
  if (page) {
    const Body = PAGES[page];
    return (
      <Dialog key={page} name={`quests-${page}`} title={t(`quests.${page}`)} onClose={() => setPage(undefined)}>
        <Body />
      </Dialog>
    );
  }
  const way = (name: keyof typeof PAGES, icon: string) => (
    <Button icon={icon} onPress={() => setPage(name)}>
      {t(`quests.${name}`)}
    </Button>
  );
  return (
    <Dialog key="menu" name="quests-account" title={t("quests.account")} onClose={onClose}>
      <LanguageButtons />
      {way("change-password", "lock")}
      {account.value?.isOwner && way("owner-tools", "crown")}
      {account.value?.role === "learner" && way("delete-account", "bin")}
    </Dialog>
  );
}
