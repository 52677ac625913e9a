import type { JSX } from "preact";
import { loadBundle } from "../../platform/content";
import { classroomHost } from "../../platform/host";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { Lazy } from "../../ui/kit/lazy";
import { goTo } from "../../ui/route";
import { LanguageButtons } from "../../ui/settings/settings";
import { ACCOUNT_ROUTES } from "../protocol/accounts";
import { HttpsWay } from "../account/https-way";
import { Invitation } from "./account/invitation";
import { SignIn } from "./account/sign-in";
import { Home } from "./home/home";
import { Empty, Page, Waiting } from "./parts";
import { place } from "./address";
import { LazyPond } from "../../games/hippos/teacher";
import { Watching } from "./projected-room";
import { RoomScreen } from "../../games/trail/teacher/room";
import { account, ask, isPlain, useReply } from "../../net/client";
import "./teacher.css";

function NoServer(): JSX.Element {
  return (
    <Page name="teacher-no-server">
      <div class="panel stack lone">
        <Empty name="no-server" model="scientist" />
        <p>{t("teacher.no-server-how")}</p>
        <Button primary autoFocus onPress={() => goTo({ page: "title" })}>
          {t("teacher.to-game")}
        </Button>
      </div>
    </Page>
  );
}

/** Stands in for every form and every room on plain HTTP, where a teacher is never signed in. */
function OnPlainHttp(): JSX.Element {
  return (
    <Page name="teacher-https">
      <div class="panel stack lone">
        <h2>{t("teacher.sign-in-title")}</h2>
        <HttpsWay />
        <LanguageButtons />
      </div>
    </Page>
  );
}

function Desk(): JSX.Element {
  const reply = useReply(async () => {
    const who = await ask(ACCOUNT_ROUTES.whoAmI, {});
    if (who.ok) account.value = who.account;
    return who;
  });
  const { invitation, room, pond } = place.value;
  if (!reply?.ok) {
    return (
      <Page name="teacher-loading">
        <div class="panel stack lone">
          <Waiting reply={reply} />
        </div>
      </Page>
    );
  }
  if (invitation) return <Invitation key={invitation} invitation={invitation} />;
  if (account.value?.role !== "teacher") return <SignIn />;
  if (pond) return <LazyPond id={pond} />;
  return room ? <RoomScreen key={room} id={room} /> : <Home />;
}

function Served(): JSX.Element {
  const { watch } = place.value;
  if (watch) return <Watching key={watch} watch={watch} />;
  return isPlain ? <OnPlainHttp /> : <Desk />;
}

/** The teacher's side of the classroom. */
export function Mode(): JSX.Element {
  if (!classroomHost.value) return <NoServer />;
  return (
    <Lazy name="teacher-loading" load={() => loadBundle("game", "cast")}>
      {() => <Served />}
    </Lazy>
  );
}
