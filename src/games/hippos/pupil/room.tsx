import type { JSX } from "preact";
import { goHome, HomeButton } from "../../../classroom/pupil/pupil-screen";
import { t } from "../../../platform";
import { Button, Model } from "../../../ui";
import type { PondConnection } from "../protocol/connection";
import { roleOf, type SeatState } from "../protocol/pond";
import { Ending } from "../screens/play/ending";
import { Menu } from "../screens/play/menu";
import { HoldNotice } from "../screens/play/play";
import { PondPage } from "../screens/pond-page";
import { canStart, Roles } from "../screens/room/roles";
import { holdOf, RoomPlay } from "../screens/room/room-play";

/** Whichever screen a device's role and its room's stage call for. */
export function Room({ connection, state }: { connection: PondConnection; state: SeatState }): JSX.Element {
  const { room, pond, device } = state;
  const { stage, match, setup, ending } = pond;
  const role = roleOf(pond, device.id);
  const lead = (action: string) => connection.deliver("lead", { action, match });
  const isEnded = room.endedAt !== null;
  if (setup && ending && (role || isEnded))
    return (
      <Ending name="hippos-end" setup={setup} ending={ending}>
        {role === "conductor" && !isEnded ? (
          <>
            <Button
              primary
              autoFocus
              icon="undo"
              disabled={room.isPaused || !canStart(pond, room.settings.hasBots)}
              onPress={() => lead("start")}
            >
              {t("hippos.again")}
            </Button>
            <Button icon="people" onPress={() => lead("gather")}>
              {t("hippos.regroup")}
            </Button>
          </>
        ) : (
          <p class="ribbon">{t(isEnded ? "hippos.closed" : "hippos.wait-start")}</p>
        )}
        <HomeButton isNext={isEnded} />
        <HoldNotice hold={holdOf(connection, state)} />
      </Ending>
    );
  if (isEnded)
    return (
      <PondPage name="hippos-closed" onBack={goHome}>
        <Model model="pond-friends" scale={1.4} />
        <p class="ribbon">{t("hippos.closed")}</p>
        <HomeButton isNext />
      </PondPage>
    );
  if (!role || stage !== "playing") return <Roles {...{ connection, state }} onHome={goHome} />;
  return (
    <RoomPlay
      name={`hippos-${role === "conductor" || role === "spectator" ? role : "hippo"}`}
      {...{ connection, state, role }}
    >
      <Menu
        onFinish={role === "conductor" ? () => lead("stop") : undefined}
        onGetUp={role === "spectator" ? () => connection.ask("sit", { role: null }) : undefined}
        onHome={goHome}
      />
    </RoomPlay>
  );
}
