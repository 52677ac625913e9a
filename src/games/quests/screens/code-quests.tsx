import type { JSX } from "preact";
import { ACCOUNT_ROUTES } from "../../../classroom/protocol/accounts";
import { account, ask, useReply } from "../../../net/client";
import { classroomHost } from "../../../platform/host";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { goTo } from "../../../ui/route";
import { whereabouts } from "./address";
import { Doorstep, Gate } from "./account/gate";
import { Reset } from "./account/reset";
import { Waiting } from "./parts";
import { SignedIn } from "./signed-in";
import "./quests.css";

function NoServer(): JSX.Element {
  return (
    <Doorstep name="quests-no-server">
      <h2>{t("quests.no-server")}</h2>
      <p>{t("quests.no-server-hint")}</p>
      <Button primary autoFocus onPress={() => goTo({ page: "title" })}>
        {t("quests.to-game")}
      </Button>
    </Doorstep>
  );
}

function Served(): JSX.Element {
  const reply = useReply(async () => {
    const who = await ask(ACCOUNT_ROUTES.whoAmI, {});
    if (who.ok) account.value = who.account;
    return who;
  });
  const { invitation } = whereabouts();
  if (!reply?.ok) return <Waiting reply={reply} />;
  if (invitation) return <Reset key={invitation} invitation={invitation} />;
  return account.value ? <SignedIn key={account.value.username} /> : <Gate />;
}

/** Whichever screen the server, the sign-in and the address call for. */
export function CodeQuests(): JSX.Element {
  return classroomHost.value ? <Served /> : <NoServer />;
}
