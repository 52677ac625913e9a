import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { solve } from "../../../../../content/routes/solver";
import { ratingOf, scoreOf, type Tally } from "../../../../../content/route-vocabulary";
import type { Planet } from "../../../../../content/schema/route";
import { t } from "../../../../platform";
import { Button, Dialog, focusFront, Screen } from "../../../../ui";
import { ModeHeader } from "../../../../ui/kit/mode-header";
import { MuteButton } from "../../../../ui/kit/mute-button";
import { hasDocked, phaseOf, placeOf, tallyOf, type RouteWorld } from "../../rules/world";
import { PACE } from "../../view/pace";
import { Cargo } from "./cargo";
import { Controls } from "./controls";
import "./level.css";
import { useLevel, type LevelOptions } from "./use-level";
import { Sky } from "./sky";

/** How a level ended. `best` is the most that its goal can be reached with. */
export interface LevelEnd extends Tally {
  goal: Planet;
  score: number;
  best: number;
  rating: number;
}

function outcomeOf(world: RouteWorld): LevelEnd {
  const tally = tallyOf(world);
  const score = scoreOf(tally);
  const best = solve(world.level).plans.find(({ goal }) => goal === placeOf(world))?.score ?? score;
  return { ...tally, goal: world.level.planets[placeOf(world)], score, best, rating: ratingOf(score, best) };
}

/** What a {@link LevelScreen} is given. */
export interface LevelScreenProps extends LevelOptions {
  title: string;
  onBack(): void;
  /** Called as the probe lands, before the cheering. It returns what to show after it. */
  onWin(outcome: LevelEnd): ComponentChildren;
  /** Gives up the station that has been reached. */
  onRestart(): void;
  onNewVoyage?(): void;
}

/** A level or an open map, in play. */
export function LevelScreen({
  title,
  onBack,
  onWin,
  onRestart,
  onNewVoyage,
  ...options
}: LevelScreenProps): JSX.Element {
  const play = useLevel(options);
  const [isAsking, setAsking] = useState(false);
  const [ending, setEnding] = useState<ComponentChildren>();
  const { world } = play;
  const phase = phaseOf(world);
  const onThisMap = hasDocked(world) ? onRestart : undefined;
  const decline = () => setAsking(false);

  useLayoutEffect(focusFront, [phase]);
  useEffect(() => {
    if (phase !== "won") return;
    const shown = onWin(outcomeOf(world));
    const timer = setTimeout(() => setEnding(shown), PACE.wonMs);
    return () => clearTimeout(timer);
  }, [phase]);

  return (
    <>
      <Screen name="routes-level" label={title} class="routes-level">
        <ModeHeader title={title} onBack={onBack}>
          <span class="routes-corner">
            <Cargo play={play} />
            {(onThisMap || onNewVoyage) && (
              <Button
                round
                icon="undo"
                label={t("routes.restart")}
                disabled={phase !== "planning"}
                onPress={() => setAsking(true)}
              />
            )}
            <Button
              round
              rapid
              icon="bulb"
              label={t("routes.hint")}
              shortcut="h"
              disabled={phase !== "planning" && phase !== "choosing"}
              onPress={play.askHint}
            />
            <MuteButton />
          </span>
        </ModeHeader>
        <Sky play={play} />
        <Controls play={play} />
      </Screen>
      {isAsking && (
        <Dialog name="routes-restart" title={t("routes.restart")} onClose={decline}>
          {onThisMap && <p>{t("routes.restart.ask")}</p>}
          {onNewVoyage && <p>{t("routes.open.restart-ask")}</p>}
          <div class="routes-ways">
            {onThisMap && <Button onPress={onThisMap}>{t("routes.restart.map")}</Button>}
            {onNewVoyage && <Button onPress={onNewVoyage}>{t("routes.open.restart")}</Button>}
            <Button primary autoFocus onPress={decline}>
              {t("routes.decline")}
            </Button>
          </div>
        </Dialog>
      )}
      {ending}
    </>
  );
}
