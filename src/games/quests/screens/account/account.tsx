import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPlain } from "../../../../classroom/account/addresses";
import { ACCOUNT_ROUTES } from "../../../../classroom/protocol/accounts";
import { account, ask } from "../../../../net/client";
import { t } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Button, Dialog } from "../../../../ui";
import { Form } from "../../../../ui/kit/form";
import { useAction } from "../../../../ui/requests";
import { LanguageButtons } from "../../../../ui/settings/settings";
import { wipeDrafts } from "../saved";
import { useNewPassword, usePassword } from "./fields";
import { OwnerTools } from "./owner";

/** Leaves nothing of the player on this device for the next child to find. */
export async function forgetPlayer(): Promise<void> {
  await wipeDrafts();
  moveTo({}, "replaceState");
  account.value = null;
}

function ChangePassword({ isMade }: { isMade: boolean }): JSX.Element {
  const [old, fresh] = [usePassword(), useNewPassword(t("quests.new-password"), isMade)];
  const [stage, setStage] = useState<"new" | "tried" | "changed">("new");
  const action = useAction();
  const isTried = stage === "tried";

  async function change(): Promise<void> {
    if (old.value === null || fresh.value === null) return setStage("tried");
    const typed = { old: old.value, password: fresh.value };
    await action.run(ask(ACCOUNT_ROUTES.changePassword, typed), () => setStage("changed"));
  }

  if (stage === "changed") return <p role="alert">{t("quests.password-changed")}</p>;
  return (
    <Form action={action} submit={t("quests.change-password")} onSubmit={change}>
      {old.show({ isTried, isFirst: true })}
      {fresh.show({ isTried })}
    </Form>
  );
}

function DeleteAccount(): JSX.Element {
  const { value: password, show } = usePassword();
  const [isTried, setTried] = useState(false);
  const action = useAction();
  const remove = () =>
    password === null ? setTried(true) : action.run(ask(ACCOUNT_ROUTES.deleteAccount, { password }), forgetPlayer);
  return (
    <Form action={action} submit={t("quests.delete-account")} onSubmit={remove}>
      <p>{t("quests.delete-account-hint")}</p>
      {show({ isTried, isFirst: true })}
    </Form>
  );
}

const PAGES = {
  "change-password": () => <ChangePassword isMade={false} />,
  "new-passphrase": () => <ChangePassword isMade />,
  "delete-account": DeleteAccount,
  "owner-tools": OwnerTools,
};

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
      {!isPlain && way("change-password", "lock")}
      {account.value?.role === "learner" && way("new-passphrase", "shield")}
      {account.value?.isOwner && way("owner-tools", "crown")}
      {account.value?.role === "learner" && way("delete-account", "bin")}
    </Dialog>
  );
}
