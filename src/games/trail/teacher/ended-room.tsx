import type { JSX } from "preact";
import { RoomFrame } from "../../../classroom/teacher/room/frame";
import { showView, Tabs, viewOf } from "../../../classroom/teacher/room/tabs";
import { t } from "../../../platform";
import { Button } from "../../../ui";
import { RoomFacts } from "./dashboard/room-facts";
import type { RoomProps } from "./dashboard/watch";
import { Downloads } from "./results/downloads";
import { Leaderboard } from "./results/leaderboard";
import { Reteach } from "./results/reteach";
import "./results/results.css";

const TABS = [
  { view: "leaderboard", icon: "crown" },
  { view: "report", icon: "bulb" },
];

/** A room that has ended: its leaderboard and its report. Both are printed, whichever is on show. */
export function EndedRoom({ dashboard, flip, notices }: RoomProps): JSX.Element {
  const { room } = dashboard;
  const classOf = (view: string) => (view === viewOf(TABS) ? "" : "on-paper");
  const projector = (
    <Button class="small" icon="map" onPress={() => showView("projector")}>
      {t("teacher.projector")}
    </Button>
  );
  return (
    <RoomFrame name="teacher-results" {...{ room, flip, projector }}>
      {notices}
      <div class="panel stack room-view ended">
        <div class="row apart">
          <Tabs autoFocus tabs={TABS} />
          <Downloads room={room} />
        </div>
        <RoomFacts room={room} />
        <div class={classOf("report")}>
          <Reteach dashboard={dashboard} />
        </div>
        <div class={classOf("leaderboard")}>
          <Leaderboard dashboard={dashboard} />
        </div>
      </div>
    </RoomFrame>
  );
}
