import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Addresses } from "../../../classroom/account/addresses";
import { flipOf, RoomFrame } from "../../../classroom/teacher/room/frame";
import { JoinPanel } from "../../../classroom/teacher/room/join-panel";
import { ProjectorLink } from "../../../classroom/teacher/room/projector-link";
import { showView } from "../../../classroom/teacher/room/tabs";
import { dayOf } from "../../../classroom/teacher/wording";
import { ask } from "../../../net/client";
import { t } from "../../../platform";
import { Button } from "../../../ui";
import { Trouble } from "../../../ui/kit/trouble";
import { useAction } from "../../../ui/requests";
import type { PondConnection } from "../protocol/connection";
import { POND_ROUTES, type PanelState } from "../protocol/pond";
import { canStart } from "../screens/room/roles";
import { ChangeDialog } from "./new-pond";
import { Players } from "./players";
import { Results } from "./results";

/** What each of a pond's screens for its facilitator is given. */
export interface PanelProps {
  connection: PondConnection<PanelState>;
  state: PanelState;
  addresses: Addresses;
}

/** The facilitator's panel: the way in, who is playing, the controls, and the log. */
export function Panel({ connection, state, addresses }: PanelProps): JSX.Element {
  const { room, pond } = state;
  const [isChanging, setChanging] = useState(false);
  const action = useAction();
  const flip = flipOf(room, action);
  const lead = (what: "start" | "stop" | "gather") =>
    action.run(ask(POND_ROUTES.lead, { room: room.id, action: what, match: pond.match }));
  const isOpen = room.endedAt === null;
  const tool = (icon: string, key: string, onPress: () => unknown, disabled = false) => (
    <Button key={key} class="small" {...{ icon, onPress, disabled }}>
      {t(key)}
    </Button>
  );
  const projector = isOpen && (
    <Button primary autoFocus class="small" icon="eye" onPress={() => showView("projector")}>
      {t("teacher.projector")}
    </Button>
  );
  return (
    <RoomFrame
      name={isOpen ? "teacher-pond" : "teacher-pond-ended"}
      questions={{ end: "end-pond", delete: "delete-pond" }}
      {...{ room, flip, projector }}
    >
      <div class="room-notices" role="status">
        {!connection.isOnline.value && <p class="caution">{t("teacher.lost")}</p>}
        {room.isPaused && <p class="ribbon">{t("teacher.paused")}</p>}
        <Trouble refused={action.refused} />
      </div>
      <div class={isOpen ? "teacher-room" : "pond-column"}>
        {isOpen && (
          <JoinPanel {...{ room, addresses, flip }}>
            <ProjectorLink room={room} addresses={addresses} />
            <p class="aside">{t("teacher.ends-on", { day: dayOf(room.endsAt) })}</p>
          </JoinPanel>
        )}
        <div class="panel stack room-view">
          {isOpen && (
            <div class="row apart">
              <h2>{t(`hippos.desk.${pond.stage}`, { match: pond.match })}</h2>
              <div class="row">
                {pond.stage === "playing"
                  ? tool("stop", "hippos.finish", () => lead("stop"))
                  : tool("play", "hippos.start", () => lead("start"), !canStart(pond, room.settings.hasBots))}
                {pond.stage === "over" && tool("people", "hippos.regroup", () => lead("gather"))}
                {tool("pencil", "hippos.set-up", () => setChanging(true))}
              </div>
            </div>
          )}
          <Players state={state} action={action} />
          <Results state={state} />
        </div>
      </div>
      {isChanging && <ChangeDialog room={room} onClose={() => setChanging(false)} />}
    </RoomFrame>
  );
}
