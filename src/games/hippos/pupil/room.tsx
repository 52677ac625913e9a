import type { JSX } from "preact";
import { roleOf, type SeatState } from "../protocol/pond";
import { holdInTab } from "../../../classroom/pupil/seat/store";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { Model } from "../../../ui/kit/model";
import { goTo } from "../../../ui/route";
import { PondPage } from "../screens/pond-page";
import { Ending } from "../screens/play/ending";
import { Menu } from "../screens/play/menu";
import { HoldNotice } from "../screens/play/play";
import type { PondLink } from "../room/link";
import { canStart, Roles } from "../screens/room/roles";
import { holdOf, RoomPlay } from "../screens/room/room-play";

/** Goes to the title screen. The seat is kept. */
export function goHome(): void {
  holdInTab(null);
  goTo({ page: "title" });
}

/** The button for {@link goHome}. */
export function HomeButton({ isNext }: { isNext?: boolean }): JSX.Element {
  return (
    <Button primary={isNext} autoFocus={isNext} icon="home" onPress={goHome}>
      {t("pause.home")}
    </Button>
  );
}

/** Whichever screen a device's role and its room's stage call for. */
export function Room({ link, state }: { link: PondLink; state: SeatState }): JSX.Element {
  const { room, pond, device } = state;
  const { stage, match, setup, ending } = pond;
  const role = roleOf(pond, device.id);
  const lead = (action: string) => link.deliver("lead", { action, match });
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
        <HoldNotice hold={holdOf(link, state)} />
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
  if (!role || stage !== "playing") return <Roles {...{ link, state }} onHome={goHome} />;
  return (
    <RoomPlay
      name={`hippos-${role === "conductor" || role === "spectator" ? role : "hippo"}`}
      {...{ link, state, role }}
    >
      <Menu
        onFinish={role === "conductor" ? () => lead("stop") : undefined}
        onGetUp={role === "spectator" ? () => link.ask("sit", { role: null }) : undefined}
        onHome={goHome}
      />
    </RoomPlay>
  );
}
