import type { JSX } from "preact";
import { showView } from "../../../classroom/teacher/room/tabs";
import { Code, JoinQrCode } from "../../../classroom/teacher/share";
import { t } from "../../../platform";
import { fragment } from "../../../ui/fragment";
import { Button, Model } from "../../../ui";
import { Page } from "../../../ui/kit/page";
import { SEATS } from "../protocol/pond";
import { Ending } from "../screens/play/ending";
import { modelOf, nameOf } from "../screens/room/roles";
import { RoomPlay } from "../screens/room/room-play";
import { SoundButton, usePondSound } from "../screens/sounds";
import type { PanelProps } from "./panel";

/** For the class's big screen: the code while children gather, and then the pond just as the hippos see it. */
export function Presenter({ connection, state, addresses }: PanelProps): JSX.Element {
  const { room, pond } = state;
  const leave = fragment.value.watch ? undefined : () => showView();
  const tools = (
    <>
      <SoundButton />
      {leave && <Button round icon="back" label={t("kit.back")} shortcut="Escape" onPress={leave} />}
    </>
  );
  usePondSound();
  if (pond.stage === "playing")
    return (
      <RoomPlay name="teacher-pond-play" role="spectator" {...{ connection, state }}>
        {tools}
      </RoomPlay>
    );
  if (pond.setup && pond.ending)
    return (
      <Ending name="teacher-pond-end" setup={pond.setup} ending={pond.ending}>
        {tools}
      </Ending>
    );
  return (
    <Page
      name="teacher-pond-code"
      title={t("mode.hippos")}
      tools={
        <div class="row">
          <SoundButton />
        </div>
      }
      onBack={leave}
    >
      <div class="panel stack pond-column pond-invite">
        {room.isJoinable ? (
          <div class="pond-code">
            <div>
              <p>
                {t("teacher.go-to")} <b translate={false}>{addresses.picked.replace(/^https?:\/\/|\/$/g, "")}</b> ·{" "}
                {t("title.join")}
              </p>
              <Code code={room.code} />
            </div>
            <JoinQrCode room={room} addresses={addresses} />
          </div>
        ) : (
          <h2>{t("teacher.joining-closed")}</h2>
        )}
        <ul>
          {SEATS.map((seat) => (
            <li>
              <Model model={modelOf(seat)} pose={pond.seats[seat] ? "cheer" : "blink"} scale={1.4} />
              <b>{nameOf(seat)}</b>
              <span translate={!pond.seats[seat]?.nickname}>
                {pond.seats[seat]?.nickname ?? t("hippos.seat.empty")}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
