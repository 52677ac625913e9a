import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce, content, settings, sound, t, words } from "../../platform";
import { Button, Progress, Screen } from "../kit";
import { Failure, Intro } from "./intro";
import { mustStart } from "./leaving";
import { say } from "./lines";
import { useMinigame } from "./loading";
import "./minigame.css";
import { Play } from "./play";
import type { Contestant } from "./whose";

/** What a {@link MinigameHost} is given. For another round, mount another host. */
export interface MinigameHostProps extends Contestant {
  id: string;
  seed: number | string;
  paused: boolean;
  onPause: () => void;
  /** Called once. From then on the host shows only its scene, as a backdrop for the result. */
  onResult: (pompoms: number, summary: string, score: number) => void;
  /** Called when the player leaves early, or goes on after a failed load. */
  onLeave: () => void;
}

/** Loads a minigame and takes the player from its intro to its end. */
export function MinigameHost(props: MinigameHostProps): JSX.Element | null {
  const { id, seed, character, cup, player, boost, paused, onPause, onResult, onLeave } = props;
  // Relaxed can change until Start. After that the round keeps the pace that it began with.
  const [started, setStarted] = useState<{ relaxed: boolean } | null>(null);
  const { relaxed } = started ?? settings.value;
  const state = useRef<"playing" | "idle" | "paused">("idle");
  const { round, scene, status, retry } = useMinigame({ id, seed, character, relaxed, state: () => state.current });
  const failed = status === "failed";
  const outcome = round?.outcome.value;
  const isPlaying = Boolean(started && scene && !outcome);
  state.current = paused ? "paused" : isPlaying ? "playing" : "idle";
  useLayoutEffect(() => scene?.wake(), [scene, state.current]);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    sound.play("start");
    announce(t("minigame.go"));
  }, [isPlaying]);

  useLayoutEffect(() => {
    if (!outcome) return;
    sound.play(outcome.pompoms < 0 ? "success" : "fail");
    onResult(outcome.pompoms, say(outcome.summary), outcome.score);
  }, [outcome]);

  // Practice has no cup, and can always be left.
  const isStartOnly = Boolean(round?.rules.intro.noExit && !started && cup !== undefined);
  useLayoutEffect(() => {
    mustStart.value = isStartOnly;
    return () => void (mustStart.value = false);
  }, [isStartOnly]);

  if (outcome) return null;
  const info = content.value.minigames.get(id);
  const name = words(info?.name);
  const screen = isPlaying ? "minigame" : round || failed ? "minigame-intro" : "loading";
  // Each button lengthens the round of a scanning switch, and Pause can leave too.
  const canExit = !failed && !isStartOnly && !(isPlaying && settings.value.oneSwitch);
  const exit = canExit && (
    <Button icon="close" class="minigame-exit" label={t("minigame.exit")} onPress={onLeave}>
      <span>{t("minigame.exit")}</span>
    </Button>
  );
  const pause = (
    <Button round icon="pause" class="minigame-pause" label={t("kit.pause")} shortcut="Escape" onPress={onPause} />
  );

  return (
    <Screen name={screen} label={name || t("kit.loading")} class={`minigame ${scene ? "" : "sky"}`}>
      {round && scene && (
        <Play
          {...{ round, scene, name, character, cup, player, boost, exit, pause }}
          shown={isPlaying}
          active={isPlaying && !paused}
        />
      )}
      {!isPlaying && (
        <div class="minigame-cover">
          {failed ? (
            <Failure info={info} onRetry={retry} onContinue={onLeave} />
          ) : round ? (
            <Intro
              info={info}
              intro={round.rules.intro}
              player={player}
              relaxed={relaxed}
              waiting={Boolean(started)}
              onStart={() => setStarted({ relaxed })}
            />
          ) : (
            <Progress />
          )}
          {exit}
          {pause}
        </div>
      )}
    </Screen>
  );
}
