import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardView } from "../../../../../systems/board/board-view";
import { t } from "../../../../platform/words";
import { PromptCard, screenOf } from "../cards/prompt";
import { Sidekick } from "../cards/sidekick";
import { Cup } from "../hud/cup";
import { PlayerChips } from "../hud/players";
import { Roller } from "../hud/roller";
import { StatusChips } from "../hud/status";
import { Strip } from "../hud/strip";
import { Toasts } from "../hud/toasts";
import { Button } from "../../../../ui/kit/button";
import { Screen } from "../../../../ui/kit/screen";
import { isTrial } from "../../../../ui/route";
import type { PlayProps } from "./play";
import type { Session } from "./session";
import { shownPlayer } from "./table";
import { Tip } from "./tips";
import "./game.css";

/** While events play or a bot thinks, a press anywhere but on a button hurries them. */
function useHurry({ table, pace }: Session): void {
  useEffect(() => {
    const stop = new AbortController();
    const press = ({ target }: Event) => {
      if (!table.open.peek() && !(target as Element).closest("button:enabled, dialog")) pace.hurry();
    };
    addEventListener("pointerdown", press, stop);
    addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && !event.repeat && press(event), stop);
    return () => stop.abort();
  }, []);
}

/** The board's HUD, and the card in front of it when there is one. */
export function BoardScreen({ session, view, children }: PlayProps & { view: BoardView }): JSX.Element {
  const { table, pace, world } = session;
  const open = table.open.value;
  const canRoll = open?.prompt.type === "roll";
  const card = canRoll ? null : open;
  const [wantsMap, setWantsMap] = useState(false);
  const isMapOn = wantsMap && canRoll;
  useEffect(() => view.setOverview(isMapOn), [isMapOn]);
  useHurry(session);

  return (
    <Screen
      name={card ? screenOf(card.prompt) : isMapOn ? "map" : "board"}
      label={t("game.label")}
      class={`game ${card ? "with-card" : ""}`}
    >
      <h1 class="unseen">{t("game.label")}</h1>
      {card && <PromptCard key={card.serial} session={session} open={card} />}
      {card && <Sidekick table={table} open={card} />}
      {!card && !isMapOn && <Roller session={session} />}
      <header class="hud-top">
        <PlayerChips table={table} />
        <StatusChips table={table} />
        {isTrial() && <Button round icon="pencil" label={t("trial.back")} onPress={session.venue.leave} />}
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
          onPress={() => (pace.isPaused.value = true)}
        />
      </header>
      {!isMapOn && <Cup table={table} />}
      {!card && !isMapOn && <Strip table={table} world={world} />}
      <div class="messages">
        {canRoll && !isMapOn && (
          <Tip
            key={open.serial}
            ids={shownPlayer(table).pompoms > 0 ? ["roll", "cup", "colours", "map"] : ["roll", "colours"]}
          />
        )}
        <Toasts toasts={table.toasts.value.filter(({ tone }) => !card || tone === "juice")} />
        {children}
      </div>
    </Screen>
  );
}
