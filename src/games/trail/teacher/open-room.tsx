import type { JSX } from "preact";
import { RoomFrame } from "../../../classroom/teacher/room/frame";
import { JoinPanel } from "../../../classroom/teacher/room/join-panel";
import { ProjectorLink } from "../../../classroom/teacher/room/projector-link";
import { showView, Tabs, viewOf } from "../../../classroom/teacher/room/tabs";
import { content, t } from "../../../platform";
import { Button, Toggle } from "../../../ui";
import { pupilsOf } from "../protocol/dashboard";
import { Games, isActive } from "./dashboard/games";
import { Pupils } from "./dashboard/pupils";
import { RoomFacts } from "./dashboard/room-facts";
import type { RoomProps } from "./dashboard/watch";
import { Downloads } from "./results/downloads";
import { Reteach } from "./results/reteach";

/** A room in play: how to join it, who has, their games, and what they have missed so far. */
export function OpenRoom({ dashboard, addresses, flip, quietMs, notices }: RoomProps): JSX.Element {
  const { room, games } = dashboard;
  const pupils = pupilsOf(dashboard);
  const spaces = content.value.boards.get(room.settings.board)?.spaces.length ?? 2;
  const tabs = [
    { view: "pupils", icon: "people", count: pupils.filter(({ isRemoved }) => !isRemoved).length },
    { view: "games", icon: "gamepad", count: games.filter(isActive).length },
    { view: "report", icon: "bulb" },
  ];
  const view = viewOf(tabs);
  const projector = (
    <Button primary autoFocus class="small" icon="map" onPress={() => showView("projector")}>
      {t("teacher.projector")}
    </Button>
  );
  return (
    <RoomFrame name="teacher-room" {...{ room, flip, projector }}>
      {notices}
      <div class={games.length > 0 ? "teacher-room begun" : "teacher-room"}>
        <JoinPanel room={room} addresses={addresses} flip={flip}>
          <ProjectorLink room={room} addresses={addresses} flip={flip} />
          <Toggle
            label={t("teacher.typing")}
            value={room.allowsTyping}
            onChange={(allowsTyping) => flip({ allowsTyping })}
          />
          <RoomFacts room={room} />
        </JoinPanel>
        <div class="panel stack room-view">
          <div class="row apart">
            <Tabs tabs={tabs} />
            {view === "report" && <Downloads room={room} />}
          </div>
          {view === "pupils" && <Pupils room={room.id} pupils={pupils} spaces={spaces} quietMs={quietMs} />}
          {view === "games" && <Games games={games} pupils={pupils} spaces={spaces} />}
          {view === "report" && <Reteach dashboard={dashboard} />}
        </div>
      </div>
    </RoomFrame>
  );
}
