import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DIFFICULTY_PICKS } from "../../../../../systems/commands";
import { t } from "../../../../platform";
import { Button, Choices, Dialog, nameOf, Toggle } from "../../../../ui";
import { mustStart } from "../../../../ui/minigame/leaving";
import { SettingsDialog } from "../../../../ui/settings/settings";
import { HowToPlay } from "./help";
import type { GameSession } from "../session/game-session";

function PlayerSettings(props: { session: GameSession }): JSX.Element | null {
  const {
    session: { displayed, isHere, context, adjust },
  } = props;
  const people = displayed.value.players.filter(({ seat }) => isHere(seat));
  if (context.isDifficultyFixed && people.length < 2) return null;
  const picks = DIFFICULTY_PICKS.map((value) => ({ value, name: t(`level.${value}`) }));
  return (
    <>
      {people.map((player) => (
        <section aria-label={nameOf(player)}>
          <h3 translate={!player.name}>{nameOf(player)}</h3>
          {!context.isDifficultyFixed && (
            <Choices
              label={t("setup.questions")}
              value={player.pick}
              choices={picks}
              onChange={(pick) => adjust(player.seat, { type: "set-difficulty", pick })}
            />
          )}
          {people.length > 1 && (
            <Toggle
              label={t("settings.early-reader")}
              value={player.earlyReader}
              onChange={(on) => adjust(player.seat, { type: "set-early-reader", on })}
            />
          )}
        </section>
      ))}
    </>
  );
}

/** The pause screen, and the settings and help that open from it. */
export function PauseDialog({ session }: { session: GameSession }): JSX.Element {
  const [inner, setInner] = useState<"settings" | "help" | null>(null);
  const resume = () => (session.playback.isPaused.value = false);
  const close = () => setInner(null);
  const leaveMinigame = () => (resume(), session.send({ type: "minigame-leave" }));
  return (
    <>
      <Dialog name="pause" class="pause" title={t("pause.title")} onClose={resume}>
        <Button primary autoFocus icon="play" onPress={resume}>
          {t("pause.resume")}
        </Button>
        {session.open.value?.prompt.type === "minigame" && !mustStart.value && (
          <Button icon="close" onPress={leaveMinigame}>
            {t("pause.leave-minigame")}
          </Button>
        )}
        <Button icon="gear" onPress={() => setInner("settings")}>
          {t("settings.title")}
        </Button>
        <Button icon="bulb" onPress={() => setInner("help")}>
          {t("pause.help")}
        </Button>
        <Button icon="home" onPress={session.context.leave}>
          {t(session.context.exitLabel)}
        </Button>
        <p>{t(session.context.keptLabel())}</p>
      </Dialog>
      {inner === "help" && <HowToPlay onClose={close} />}
      {inner === "settings" && (
        <SettingsDialog onClose={close}>
          <PlayerSettings session={session} />
        </SettingsDialog>
      )}
    </>
  );
}
