import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PondLink } from "../room/link";
import { canStart } from "../screens/room/roles";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { POND_ROUTES, type PanelState } from "../protocol/pond";
import { ROOM_ROUTES } from "../../../classroom/protocol/rooms";
import { Page, Sure, Trouble } from "../../../classroom/teacher/parts";
import { moveTo, place } from "../../../classroom/teacher/address";
import { ProjectorLink } from "../../../classroom/teacher/room/projector-link";
import { JoinPanel, type Flip } from "../../../classroom/teacher/room/join-panel";
import { ask, useAction } from "../../../net/client";
import type { Addresses } from "../../../classroom/teacher/share";
import { dayOf, roomName } from "../../../classroom/teacher/wording";
import { ChangeDialog } from "./new-pond";
import { Players } from "./players";
import { Results } from "./results";

/** What each of a pond's screens at the desk is given. */
export interface PanelProps {
  link: PondLink<PanelState>;
  state: PanelState;
  addresses: Addresses;
}

/** The facilitator's panel: the way in, who is playing, the controls, and the log. */
export function Panel({ link, state, addresses }: PanelProps): JSX.Element {
  const { room, pond } = state;
  const [dialog, setDialog] = useState<"set-up" | "end" | "delete">();
  const action = useAction();
  const close = () => setDialog(undefined);
  const ofRoom = { room: room.id };
  const flip: Flip = (switches) => action.run(() => ask(ROOM_ROUTES.changeRoom, { ...ofRoom, ...switches }));
  const lead = (what: "start" | "stop" | "gather") =>
    action.run(() => ask(POND_ROUTES.lead, { ...ofRoom, action: what, match: pond.match }));
  const isOpen = room.endedAt === null;
  const tool = (icon: string, key: string, onPress: () => unknown, disabled = false) => (
    <Button key={key} class="small" {...{ icon, onPress, disabled }}>
      {t(key)}
    </Button>
  );
  const tools = isOpen ? (
    <>
      <Button primary autoFocus class="small" icon="eye" onPress={() => moveTo({ ...place.value, view: "projector" })}>
        {t("teacher.projector")}
      </Button>
      {tool(room.isPaused ? "play" : "pause", room.isPaused ? "teacher.resume" : "teacher.pause", () =>
        flip({ isPaused: !room.isPaused }),
      )}
      {tool("flag", "teacher.end", () => setDialog("end"))}
    </>
  ) : (
    tool("bin", "teacher.delete", () => setDialog("delete"))
  );
  return (
    <Page
      name={isOpen ? "teacher-pond" : "teacher-pond-ended"}
      title={roomName(room)}
      tools={tools}
      onBack={() => moveTo({})}
    >
      <div class="room-notices" role="status">
        {!link.isOnline.value && <p class="caution">{t("teacher.lost")}</p>}
        {room.isPaused && <p class="ribbon">{t("teacher.paused")}</p>}
        <Trouble refused={action.refused} />
      </div>
      <div class={isOpen ? "teacher-room" : "pond-desk"}>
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
                {tool("pencil", "hippos.set-up", () => setDialog("set-up"))}
              </div>
            </div>
          )}
          <Players state={state} action={action} />
          <Results state={state} />
        </div>
      </div>
      {dialog === "set-up" && <ChangeDialog room={room} onClose={close} />}
      {dialog === "end" && <Sure name="end-pond" request={() => ask(ROOM_ROUTES.endRoom, ofRoom)} onClose={close} />}
      {dialog === "delete" && (
        <Sure
          name="delete-pond"
          request={() => ask(ROOM_ROUTES.deleteRoom, ofRoom)}
          onDone={() => moveTo({}, "replaceState")}
          onClose={close}
        />
      )}
    </Page>
  );
}
