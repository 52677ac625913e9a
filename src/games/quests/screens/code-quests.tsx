import type { JSX } from "preact";
import { useWhoAmI } from "../../../classroom/account/sign-in";
import { account } from "../../../net/client";
import { classroomHost, t } from "../../../platform";
import { Button, goTo } from "../../../ui";
import { ModeStyleContext } from "../../../ui/kit/mode-style";
import { SignedOutPage, LogInScreen } from "./account/log-in";
import { Reset } from "./account/reset";
import { questAddress } from "./address";
import { AwaitingScreen } from "./awaiting";
import { SignedIn } from "./signed-in";
import "./quests.css";

const STYLE = { id: "quests", pageClass: "forms quests quest-page", declineKey: "quests.never-mind" };

function NoServer(): JSX.Element {
  return (
    <SignedOutPage name="quests-no-server">
      <h2>{t("quests.no-server")}</h2>
      <p>{t("quests.no-server-hint")}</p>
      <Button primary autoFocus onPress={() => goTo({ page: "title" })}>
        {t("quests.to-game")}
      </Button>
    </SignedOutPage>
  );
}

function Served(): JSX.Element {
  const reply = useWhoAmI();
  const { invitation } = questAddress();
  if (!reply?.ok) return <AwaitingScreen reply={reply} />;
  if (invitation) return <Reset key={invitation} invitation={invitation} />;
  return account.value ? <SignedIn key={account.value.username} /> : <LogInScreen />;
}

/** Whichever screen the server, the sign-in and the address call for. */
export function CodeQuests(): JSX.Element {
  return (
    <ModeStyleContext.Provider value={STYLE}>
      {classroomHost.value ? <Served /> : <NoServer />}
    </ModeStyleContext.Provider>
  );
}
