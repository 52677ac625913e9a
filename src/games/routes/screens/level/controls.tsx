import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../platform";
import { Button, Icon, Model } from "../../../../ui";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import { barOf } from "../../rules/bar";
import { phaseOf } from "../../rules/world";
import "./controls.css";
import { FuelBar } from "./fuel-bar";
import "./fuel-bar.css";
import { Answers, hintedFuel, Pumps } from "./pumps";
import type { LevelPlay } from "./use-level";

type Props = { play: LevelPlay };

/** Buttons that do all that dragging does, to the picked cell or else the last. */
function Tools({
  play: { world, run },
  picked,
  onPick,
}: Props & { picked?: number; onPick(cell?: number): void }): JSX.Element {
  const bar = barOf(world);
  const found = bar.findIndex(({ entity }) => entity === picked);
  const slot = found < 0 ? bar.length - 1 : found;
  const shared = { round: true, rapid: true, disabled: phaseOf(world) !== "planning" };
  const move = (step: number) => (onPick(bar[slot]?.entity), run({ type: "move", slot, to: slot + step }));
  return (
    <span class="routes-tools">
      <Button {...shared} icon="back" label={t("routes.earlier")} onPress={() => move(-1)} />
      <Button {...shared} icon="next" label={t("routes.later")} onPress={() => move(1)} />
      {!world.level.sealed && (
        <Button
          {...shared}
          icon="bin"
          label={t("routes.drop")}
          shortcut="Backspace"
          onPress={() => run({ type: "remove", slot })}
        />
      )}
    </span>
  );
}

/** One button with two faces: GO while planning, and STOP from then on. */
function Launcher({ play }: Props): JSX.Element {
  const phase = phaseOf(play.world);
  const isAway = phase !== "planning" && phase !== "won";
  return (
    <Button
      class={`launcher ${isAway ? "away" : ""} ${play.hint?.type === "go" ? "hinted" : ""}`}
      shortcut="g"
      autoFocus={phase !== "choosing" && !hintedFuel(play)}
      onPress={() => play.run({ type: isAway ? "stop" : "go" })}
    >
      <Icon name={isAway ? "close" : "play"} />
      {t(isAway ? "routes.stop" : "routes.go")}
    </Button>
  );
}

/** The foot of a level: the Scientist's words, the fuel and the launch button. */
export function Controls({ play }: Props): JSX.Element {
  const { world, line, isMishap, hint } = play;
  const [wanted, setPicked] = useState<number>();
  const phase = phaseOf(world);
  const picked = barOf(world).some(({ entity }) => entity === wanted) ? wanted : undefined;
  if (picked !== wanted) setPicked(undefined);
  const pose = isMishap ? "oops" : phase === "won" ? "cheer" : hint || phase === "choosing" ? "think" : "plain";
  return (
    <div class="routes-console" data-phase={phase}>
      <div class={`panel routes-talk ${isMishap ? "mishap" : ""}`}>
        <Model class="routes-face" model="scientist" pose={pose} portrait={72} />
        <p>{line}</p>
        <SpeakButton text={line} />
      </div>
      <div class="panel routes-fuel">
        <div class="routes-pumps">
          {phase === "choosing" ? (
            <Answers key="answers" play={play} />
          ) : (
            <>
              <Pumps play={play} />
              <Tools play={play} picked={picked} onPick={setPicked} />
            </>
          )}
        </div>
        <FuelBar play={play} picked={picked} onPick={setPicked} />
      </div>
      <Launcher play={play} />
    </div>
  );
}
