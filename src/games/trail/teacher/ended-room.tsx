import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { ROOM_ROUTES } from "../../../classroom/protocol/rooms";
import { Page, Sure } from "../../../classroom/teacher/parts";
import { moveTo } from "../../../classroom/teacher/address";
import type { RoomProps } from "./room";
import { RoomFacts } from "./dashboard/room-facts";
import { show, Tabs, viewOf } from "../../../classroom/teacher/room/tabs";
import { ask } from "../../../net/client";
import { roomName } from "../../../classroom/teacher/wording";
import { Leaderboard } from "./results/leaderboard";
import { Reteach } from "./results/reteach";
import { Takeaways } from "./results/downloads";
import "./results/results.css";

const TABS = [
  { view: "leaderboard", icon: "crown" },
  { view: "report", icon: "bulb" },
];

/** A room that has ended: its leaderboard and its report. Both are printed, whichever is on show. */
export function EndedRoom({ dashboard, notices }: RoomProps): JSX.Element {
  const { room } = dashboard;
  const [isDeleting, setDeleting] = useState(false);
  const classOf = (view: string) => (view === viewOf(TABS) ? "" : "on-paper");
  const tools = (
    <>
      <Button class="small" icon="map" onPress={() => show("projector")}>
        {t("teacher.projector")}
      </Button>
      <Button class="small" icon="bin" onPress={() => setDeleting(true)}>
        {t("teacher.delete")}
      </Button>
    </>
  );
  return (
    <Page name="teacher-results" title={roomName(room)} tools={tools} onBack={() => moveTo({})}>
      {notices}
      <div class="panel stack room-view ended">
        <div class="row apart">
          <Tabs autoFocus tabs={TABS} />
          <Takeaways room={room} />
        </div>
        <RoomFacts room={room} />
        <div class={classOf("report")}>
          <Reteach dashboard={dashboard} />
        </div>
        <div class={classOf("leaderboard")}>
          <Leaderboard dashboard={dashboard} />
        </div>
      </div>
      {isDeleting && (
        <Sure
          name="delete"
          request={() => ask(ROOM_ROUTES.deleteRoom, { room: room.id })}
          onDone={() => moveTo({}, "replaceState")}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
  );
}
