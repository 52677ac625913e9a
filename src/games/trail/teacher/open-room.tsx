import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { content } from "../../../platform/content";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { Toggle } from "../../../ui/kit/fields";
import { pupilsOf } from "../protocol/dashboard";
import { ROOM_ROUTES } from "../../../classroom/protocol/rooms";
import { Page, Sure } from "../../../classroom/teacher/parts";
import { moveTo } from "../../../classroom/teacher/address";
import { ProjectorLink } from "../../../classroom/teacher/room/projector-link";
import { Reteach } from "./results/reteach";
import { Takeaways } from "./results/downloads";
import { ask } from "../../../net/client";
import { roomName } from "../../../classroom/teacher/wording";
import { Games, isActive } from "./dashboard/games";
import { JoinPanel } from "../../../classroom/teacher/room/join-panel";
import { Pupils } from "./dashboard/pupils";
import type { RoomProps } from "./room";
import { RoomFacts } from "./dashboard/room-facts";
import { show, Tabs, viewOf } from "../../../classroom/teacher/room/tabs";

/** Pauses every pupil's screen, or lets them play on. */
export function PauseButton({ dashboard: { room }, flip }: RoomProps): JSX.Element {
  return (
    <Button class="small" icon={room.isPaused ? "play" : "pause"} onPress={() => flip({ isPaused: !room.isPaused })}>
      {t(room.isPaused ? "teacher.resume" : "teacher.pause")}
    </Button>
  );
}

/** A room in play: how to join it, who has, their games, and what they have missed so far. */
export function OpenRoom(props: RoomProps): JSX.Element {
  const { dashboard, addresses, flip, quietMs, notices } = props;
  const { room, games } = dashboard;
  const [isEnding, setEnding] = useState(false);
  const pupils = pupilsOf(dashboard);
  const spaces = content.value.boards.get(room.settings.board)?.spaces.length ?? 2;
  const tabs = [
    { view: "pupils", icon: "people", count: pupils.filter(({ isRemoved }) => !isRemoved).length },
    { view: "games", icon: "gamepad", count: games.filter(isActive).length },
    { view: "report", icon: "bulb" },
  ];
  const view = viewOf(tabs);
  const tools = (
    <>
      <Button primary autoFocus class="small" icon="map" onPress={() => show("projector")}>
        {t("teacher.projector")}
      </Button>
      <PauseButton {...props} />
      <Button class="small" icon="flag" onPress={() => setEnding(true)}>
        {t("teacher.end")}
      </Button>
    </>
  );
  return (
    <Page name="teacher-room" title={roomName(room)} tools={tools} onBack={() => moveTo({})}>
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
            {view === "report" && <Takeaways room={room} />}
          </div>
          {view === "pupils" && <Pupils room={room.id} pupils={pupils} spaces={spaces} quietMs={quietMs} />}
          {view === "games" && <Games games={games} pupils={pupils} spaces={spaces} />}
          {view === "report" && <Reteach dashboard={dashboard} />}
        </div>
      </div>
      {isEnding && (
        <Sure
          name="end"
          request={() => ask(ROOM_ROUTES.endRoom, { room: room.id })}
          onDone={() => show()}
          onClose={() => setEnding(false)}
        />
      )}
    </Page>
  );
}
