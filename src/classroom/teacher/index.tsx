import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { loadBundle } from "../../platform/content";
import { classroomHost } from "../../platform/host";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { Lazy } from "../../ui/kit/lazy";
import { goTo } from "../../ui/route";
import { ACCOUNT_ROUTES } from "../protocol/accounts";
import { Invitation } from "./account/invitation";
import { SignIn } from "./account/sign-in";
import { Home } from "./home/home";
import { Empty, Page, Waiting } from "./parts";
import { followPlace, place } from "./place";
import { RoomScreen } from "./room/room";
import { account, ask, useReply } from "./server";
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

function Desk(): JSX.Element {
  const reply = useReply(async () => {
    const who = await ask(ACCOUNT_ROUTES.whoAmI, {});
    if (who.ok) account.value = who.account;
    return who;
  });
  useEffect(followPlace, []);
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
  if (pond)
    return (
      <Lazy name="teacher-loading" load={() => Promise.all([import("./pond/pond-desk"), loadBundle("mode-hippos")])}>
        {([{ PondDesk }]) => <PondDesk key={pond} id={pond} />}
      </Lazy>
    );
  return room ? <RoomScreen key={room} id={room} /> : <Home />;
}

/** The teacher's side of the classroom. */
export function Mode(): JSX.Element {
  if (!classroomHost.value) return <NoServer />;
  return (
    <Lazy name="teacher-loading" load={() => loadBundle("game", "cast")}>
      {() => <Desk />}
    </Lazy>
  );
}
