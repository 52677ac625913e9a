import type { JSX } from "preact";
import { account } from "../../net/client";
import { classroomHost, loadBundle, t } from "../../platform";
import { fragment } from "../../ui/fragment";
import { Button, goTo, Lazy } from "../../ui";
import { ModeStyleContext } from "../../ui/kit/mode-style";
import { PanelPage } from "../../ui/kit/page";
import { WaitingPage } from "../../ui/kit/waiting";
import { LanguageButtons } from "../../ui/settings/settings";
import { isPlain } from "../account/addresses";
import { HttpsWay } from "../account/https-way";
import { useWhoAmI } from "../account/sign-in";
import { Invitation } from "./account/invitation";
import { SignIn } from "./account/sign-in";
import { Home } from "./home/home";
import { Empty } from "./placeholders";
import { ProjectedRoom } from "./projected-room";
import type { TeacherSide } from "./teacher-side";
import "./teacher.css";

const STYLE = { id: "teacher", pageClass: "forms teacher", declineKey: "teacher.cancel", answersClass: "row" };

function NoServer(): JSX.Element {
  return (
    <PanelPage name="teacher-no-server">
      <Empty name="no-server" model="scientist" />
      <p>{t("teacher.no-server-how")}</p>
      <Button primary autoFocus onPress={() => goTo({ page: "title" })}>
        {t("teacher.to-game")}
      </Button>
    </PanelPage>
  );
}

/** Stands in for every form and every room on plain HTTP, where a teacher is never signed in. */
function OnPlainHttp(): JSX.Element {
  return (
    <PanelPage name="teacher-https">
      <h2>{t("teacher.sign-in-title")}</h2>
      <HttpsWay />
      <LanguageButtons />
    </PanelPage>
  );
}

/** What the catalogue gives the teacher's pages. */
export interface TeacherProps {
  sides: TeacherSide[];
  /** The modes that a learner's account is for. */
  learnerModes: string[];
}

function SignedInPages({ sides, learnerModes }: TeacherProps): JSX.Element {
  const reply = useWhoAmI();
  const { invitation, ...ids } = fragment.value;
  if (!reply?.ok) return <WaitingPage reply={reply} />;
  if (invitation) return <Invitation key={invitation} invitation={invitation} />;
  if (account.value?.role !== "teacher") return <SignIn learnerModes={learnerModes} />;
  for (const { field, RoomPage } of sides) if (ids[field]) return <RoomPage key={ids[field]} id={ids[field]} />;
  return <Home sides={sides} />;
}

function Served(props: TeacherProps): JSX.Element {
  const { watch } = fragment.value;
  if (watch) return <ProjectedRoom key={watch} watch={watch} sides={props.sides} />;
  return isPlain ? <OnPlainHttp /> : <SignedInPages {...props} />;
}

/** The teacher's side of the classroom. */
export function TeacherPages(props: TeacherProps): JSX.Element {
  return (
    <ModeStyleContext.Provider value={STYLE}>
      {classroomHost.value ? (
        <Lazy name="teacher-loading" load={() => loadBundle("game", "cast")}>
          {() => <Served {...props} />}
        </Lazy>
      ) : (
        <NoServer />
      )}
    </ModeStyleContext.Provider>
  );
}
