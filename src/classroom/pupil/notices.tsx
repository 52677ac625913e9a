import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isHushed } from "../../platform/sound/hush";
import { stopSpeaking } from "../../platform/speech";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { Dialog } from "../../ui/kit/dialog";
import { Icon } from "../../ui/kit/icon";
import { SpeakButton } from "../../ui/kit/speak-button";
import type { Refusal } from "../../net/refusals";
import { Company, Page } from "./pupil-screen";
import { isSentOut } from "./seat/news";
import type { Place } from "../../games/trail/pupil/seat/class-seat";
import type { Sitting } from "../../games/trail/pupil/seat-props";

/** A gap shorter than this is not worth a child's attention. */
const QUIET_GAP_MS = 1500;

/** After this long, the line about a device game shrinks to its icon, out of the game's way. */
const READING_MS = 8000;

/** Whether a {@link Cover} is up, so that the game under it must stand still. */
export function isCovered({ kept, news }: Place): boolean {
  const { seen } = kept.value;
  return Boolean(seen && (seen.room.isPaused || isSentOut(seen.device))) || news.value.length > 0;
}

interface NoteProps {
  name: string;
  icon: string;
  values?: Record<string, string>;
  children?: ComponentChildren;
}

/** A dialog of the strings `pupil.<name>` and `pupil.<name>-text`, which only its children can close. */
export function Note({ name, icon, values, children }: NoteProps): JSX.Element {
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

/** What the teacher puts in front of everything else: a removal, a pause, or news of a name or a return. */
export function Cover({ sitting: { place, room, device, goHome } }: { sitting: Sitting }): JSX.Element | null {
  const [news, ...later] = place.news.value;
  if (isSentOut(device))
    return (
      <Note key="out" name="out" icon="people">
        <Button icon="home" onPress={goHome}>
          {t("pause.home")}
        </Button>
      </Note>
    );
  if (room.endedAt !== null) return null;
  if (room.isPaused) return <Paused />;
  if (!news) return null;
  const { kind, name } = news;
  return (
    <Note key={news} name={kind} icon={NEWS_ICONS[kind]} values={{ name }}>
      <Button primary autoFocus onPress={() => (place.news.value = later)}>
        {t("kit.continue")}
      </Button>
    </Note>
  );
}

/** What {@link Dismissed} is given. */
export interface DismissedProps {
  dismissal: Refusal;
  onReturn(): void;
  goHome(): void;
}

/** The seat is open in another tab, or this page is older than its server. */
export function Dismissed({ dismissal, onReturn, goHome }: DismissedProps): JSX.Element {
  const name = dismissal === "replaced" ? "replaced" : "outdated";
  return (
    <Page name={name} title={t(`pupil.${name}`)} speech={[t("pupil.nothing-lost")]} onBack={goHome}>
      <Company />
      <div class="panel pupil-card">
        <p>{t("pupil.nothing-lost")}</p>
        <Button primary autoFocus icon="play" onPress={name === "replaced" ? onReturn : () => location.reload()}>
          {t(`pupil.${name}-action`)}
        </Button>
      </div>
    </Page>
  );
}

/** A calm word that the server is out of reach, which takes no focus and no press. */
export function Signal({ sitting: { place, room } }: { sitting: Sitting }): JSX.Element {
  const [stage, setStage] = useState<"hidden" | "fresh" | "read">("hidden");
  const isOnline = place.isOnline.value;
  useEffect(() => {
    if (isOnline) return setStage("hidden");
    const timers = [setTimeout(setStage, QUIET_GAP_MS, "fresh"), setTimeout(setStage, READING_MS, "read")];
    return () => timers.forEach(clearTimeout);
  }, [isOnline]);
  const playsOn = place.kept.value.game !== null && room.endedAt === null;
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
