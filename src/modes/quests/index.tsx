import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ACCOUNT_ROUTES } from "../../classroom/protocol/accounts";
import { followPlace } from "../../classroom/teacher/place";
import { account, ask, useReply } from "../../classroom/teacher/server";
import { loadBundle } from "../../platform/content";
import { classroomHost } from "../../platform/host";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { Lazy } from "../../ui/kit/lazy";
import { goTo } from "../../ui/route";
import { whereabouts } from "./place";
import { Doorstep, Gate } from "./screens/account/gate";
import { Reset } from "./screens/account/reset";
import { Waiting } from "./screens/parts";
import { SignedIn } from "./screens/signed-in";
import "./screens/quests.css";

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

function CodeQuests(): JSX.Element {
  const reply = useReply(async () => {
    const who = await ask(ACCOUNT_ROUTES.whoAmI, {});
    if (who.ok) account.value = who.account;
    return who;
  });
  useEffect(followPlace, []);
  const { invitation } = whereabouts();
  if (!reply?.ok) return <Waiting reply={reply} />;
  if (invitation) return <Reset key={invitation} invitation={invitation} />;
  return account.value ? <SignedIn key={account.value.username} /> : <Gate />;
}

/** Code Quests: a party fights a creature of smog by writing code. It is the only game that asks for an account. */
export function Mode(): JSX.Element {
  return (
    <Lazy name="quests-loading" load={() => loadBundle("cast", "scenery")}>
      {() => (classroomHost.value ? <CodeQuests /> : <NoServer />)}
    </Lazy>
  );
}
