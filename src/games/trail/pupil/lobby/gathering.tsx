import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_PLAYERS } from "../../../../../systems/setup";
import { PupilScreen } from "../../../../classroom/pupil/pupil-screen";
import { RefusalHint, useAttempt } from "../../../../classroom/pupil/refusal";
import { content, t } from "../../../../platform";
import { Button, HeroStand, Model, Toggle } from "../../../../ui";
import type { GameView } from "../../protocol/games";
import type { InClass } from "../seat/class-seat";

/** What {@link Gathering} is given. */
export interface GatheringProps {
  inClass: InClass;
  view: GameView;
  onLeave(): void;
}

/** A table that is filling up. Anyone at it can start it once there are two. */
export function Gathering({ inClass: { classSeat, device }, view, onLeave }: GatheringProps): JSX.Element {
  const [wantsBot, setWantsBot] = useState(false);
  const [refusal, attempt] = useAttempt();
  const { players } = view;
  const { characters } = content.value;
  const isReady = players.length > 1;
  const spare = [...characters.keys()].find((id) => players.every(({ character }) => character !== id));
  const bots =
    wantsBot && spare && players.length < MOST_PLAYERS ? [{ character: spare, level: "medium" as const }] : [];
  const hint = t(isReady ? "pupil.table-ready" : "pupil.table-waiting");
  return (
    <PupilScreen name="table" title={t("pupil.table")} speech={[hint]} onBack={onLeave}>
      <ul class="pupil-chairs" aria-label={t("setup.players")} aria-live="polite">
        {Array.from({ length: MOST_PLAYERS }, (_, seat) => {
          const player = players.at(seat);
          const model = characters.get(player?.character ?? bots[0]?.character)?.model;
          const isOwn = device.pupils.some(({ id }) => id === player?.pupil);
          return (
            <li key={player?.pupil ?? seat} class={model ? "" : "free"}>
              {model ? (
                <HeroStand model={model} pose={isOwn ? "cheer" : undefined} />
              ) : (
                <div class="hero-stand">
                  <Model class="plain-island" model="island" pitch={13} scale={1.5} />
                </div>
              )}
              <p class="panel">
                <b translate={!player}>{player?.nickname ?? t(model ? "pupil.bot" : "pupil.seat-free")}</b>{" "}
                {isOwn && <small>{t("pupil.you")}</small>}
              </p>
            </li>
          );
        })}
      </ul>
      <div class="panel pupil-card">
        <p role="status">{hint}</p>
        <RefusalHint refusal={refusal} />
        <div class="pupil-row">
          {players.length === 2 && <Toggle label={t("setup.add-bot")} value={wantsBot} onChange={setWantsBot} />}
          <Button
            primary
            autoFocus
            icon="play"
            disabled={!isReady}
            onPress={() => attempt(classSeat.ask("begin", { game: view.id, bots }))}
          >
            {t("setup.start")}
          </Button>
        </div>
      </div>
    </PupilScreen>
  );
}
