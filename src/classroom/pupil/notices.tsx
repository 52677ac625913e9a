import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../net/refusals";
import { isHushed } from "../../platform/sound/hush";
import { stopSpeaking } from "../../platform/speech";
import { t } from "../../platform";
import { Button, Dialog, Icon } from "../../ui";
import { SpeakButton } from "../../ui/kit/speak-button";
import type { Device, Room } from "../protocol/rooms";
import { goHome, HeroRow, HomeButton, PupilScreen, SeatWaiting } from "./pupil-screen";
import type { SeatedProps } from "./pupil-side";
import type { KeptSeat } from "./seat/format";
import { isSentOut, type News } from "./seat/news";
import { forgetSeat } from "./seat/store";

/** A gap shorter than this is not worth a child's attention. */
const QUIET_GAP_MS = 1500;

/** After this long, the line about a device game shrinks to its icon, out of the game's way. */
const READING_MS = 8000;

/** Whether a {@link TeacherNotice} is up, so that the game under it must stand still. */
export function hasNotice(seen: KeptSeat["seen"], news: readonly News[]): boolean {
  return Boolean(seen && (seen.room.isPaused || isSentOut(seen.device))) || news.length > 0;
}

/** A dialog of the strings `pupil.<name>` and `pupil.<name>-text`, which only its children can close. */
function Note(props: {
  name: string;
  icon: string;
  values?: Record<string, string>;
  children?: ComponentChildren;
}): JSX.Element {
  const { name, icon, values, children } = props;
  const [title, text] = [t(`pupil.${name}`, values), t(`pupil.${name}-text`, values)];
  return (
    <Dialog name={`class-${name}`} class={`pupil-note pupil-${name}`} title={title}>
      <span class="pupil-badge">
        <Icon name={icon} />
      </span>
      <p>{text}</p>
      <div class="pupil-row">
        {children}
        <SpeakButton text={`${title}\n${text}`} auto={name === "paused" ? false : undefined} />
      </div>
    </Dialog>
  );
}

function Paused(): JSX.Element {
  useEffect(() => {
    stopSpeaking();
    isHushed.value = true;
    return () => void (isHushed.value = false);
  }, []);
  return <Note name="paused" icon="pause" />;
}

const NEWS_ICONS = { renamed: "pencil", removed: "robot", readmitted: "sun" };

/** Tells a device that none of its pupils may play. */
export function SentOut(): JSX.Element {
  return (
    <Note name="out" icon="people">
      <HomeButton />
    </Note>
  );
}

/** What the teacher puts in front of everything else: a removal, a pause, or the first of the `unread` news. */
export function TeacherNotice(props: { room: Room; device: Device; unread: Signal<News[]> }): JSX.Element | null {
  const { room, device, unread } = props;
  const [news, ...later] = unread.value;
  if (isSentOut(device)) return <SentOut />;
  if (room.endedAt !== null) return null;
  if (room.isPaused) return <Paused />;
  if (!news) return null;
  const { kind, name } = news;
  return (
    <Note key={news} name={kind} icon={NEWS_ICONS[kind]} values={{ name }}>
      <Button primary autoFocus onPress={() => (unread.value = later)}>
        {t("kit.continue")}
      </Button>
    </Note>
  );
}

/** The seat is open in another tab, this page is older than its server, or the seat is gone, which leads back to the join screen. */
export function Dismissed({
  dismissal,
  seat,
  onLeaveSeat,
  onReturn,
}: SeatedProps & { dismissal: Refusal }): JSX.Element {
  const isGone = dismissal === "seat-unknown";
  useEffect(() => void (isGone && forgetSeat(seat.token).then(() => onLeaveSeat(dismissal, ""))), [isGone]);
  if (isGone) return <SeatWaiting />;
  const name = dismissal === "replaced" ? "replaced" : "outdated";
  return (
    <PupilScreen name={name} title={t(`pupil.${name}`)} speech={[t("pupil.nothing-lost")]} onBack={goHome}>
      <HeroRow />
      <div class="panel pupil-card">
        <p>{t("pupil.nothing-lost")}</p>
        <Button primary autoFocus icon="play" onPress={name === "replaced" ? onReturn : () => location.reload()}>
          {t(`pupil.${name}-action`)}
        </Button>
      </div>
    </PupilScreen>
  );
}

/** A calm word that the server is out of reach, which takes no focus and no press. */
export function OfflineNotice({ isOnline, playsOn }: { isOnline: boolean; playsOn: boolean }): JSX.Element {
  const [stage, setStage] = useState<"hidden" | "fresh" | "read">("hidden");
  useEffect(() => {
    if (isOnline) return setStage("hidden");
    const timers = [setTimeout(setStage, QUIET_GAP_MS, "fresh"), setTimeout(setStage, READING_MS, "read")];
    return () => timers.forEach(clearTimeout);
  }, [isOnline]);
  return (
    <div role="status">
      {stage !== "hidden" && (
        <p class="pupil-signal">
          <Icon name="cloud" />
          <span class={playsOn && stage === "read" ? "unseen" : ""}>
            {t(playsOn ? "pupil.offline-play" : "pupil.offline")}
          </span>
        </p>
      )}
    </div>
  );
}
