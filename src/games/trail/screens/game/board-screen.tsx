import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { activePlayer } from "../../../../../systems/board/displayed";
import { t } from "../../../../platform";
import { PromptCard, screenOf } from "../cards/prompt";
import { Sidekick } from "../cards/sidekick";
import { Cup } from "../hud/cup";
import { PlayerChips } from "../hud/players";
import { Roller } from "../hud/roller";
import { StatusChips } from "../hud/status";
import { Strip } from "../hud/strip";
import { Toasts } from "../hud/toasts";
import { Button, isTrial, Screen } from "../../../../ui";
import type { GameSession } from "../session/game-session";
import { Tip } from "../hud/tips";
import "./game.css";

/** What {@link BoardScreen} is given. Its children are shown over the board, with its messages. */
export interface BoardScreenProps {
  session: GameSession;
  children?: ComponentChildren;
}

/** While events play or a bot thinks, a press anywhere but on a button hurries them. */
function useHurry({ open, playback }: GameSession): void {
  useEffect(() => {
    const stop = new AbortController();
    const press = ({ target }: Event) => {
      if (!open.peek() && !(target as Element).closest("button:enabled, dialog")) playback.hurry();
    };
    addEventListener("pointerdown", press, stop);
    addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && !event.repeat && press(event), stop);
    return () => stop.abort();
  }, []);
}

/** The board's HUD, and the card in front of it when there is one. */
export function BoardScreen({ session, children }: BoardScreenProps): JSX.Element {
  const { playback } = session;
  const open = session.open.value;
  const canRoll = open?.prompt.type === "roll";
  const card = canRoll ? null : open;
  const [wantsMap, setWantsMap] = useState(false);
  const isMapOn = wantsMap && canRoll;
  useEffect(() => void (session.isMapOpen.value = isMapOn), [isMapOn]);
  useHurry(session);

  return (
    <Screen
      name={card ? screenOf(card.prompt) : isMapOn ? "map" : "board"}
      label={t("game.label")}
      class={`game ${card ? "with-card" : ""}`}
    >
      <h1 class="unseen">{t("game.label")}</h1>
      {card && <PromptCard key={card.serial} session={session} open={card} />}
      {card && <Sidekick session={session} open={card} />}
      {!card && !isMapOn && <Roller session={session} />}
      <header class="hud-top">
        <PlayerChips session={session} />
        <StatusChips session={session} />
        {isTrial() && <Button round icon="pencil" label={t("trial.back")} onPress={session.context.leave} />}
        {!card && (
          <Button
            round
            icon="map"
            label={t("hud.map")}
            shortcut="m"
            selected={isMapOn}
            autoFocus={isMapOn}
            disabled={!canRoll}
            onPress={() => setWantsMap(!isMapOn)}
          />
        )}
        <Button
          round
          icon="pause"
          class="top-right"
          label={t("kit.pause")}
          shortcut="Escape"
          onPress={() => (playback.isPaused.value = true)}
        />
      </header>
      {!isMapOn && <Cup session={session} />}
      {!card && !isMapOn && <Strip session={session} />}
      <div class="messages">
        {canRoll && !isMapOn && (
          <Tip
            key={open.serial}
            ids={
              activePlayer(session.displayed.value).pompoms > 0
                ? ["roll", "cup", "colours", "map"]
                : ["roll", "colours"]
            }
          />
        )}
        <Toasts toasts={session.toasts.value.filter(({ tone }) => !card || tone === "juice")} />
        {children}
      </div>
    </Screen>
  );
}
