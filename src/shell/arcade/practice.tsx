import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { createRandom, pick } from "../../../components/random";
import { changeSettings, content, parameter, settings, t } from "../../platform";
import { Button, Dialog, Icon } from "../../ui";
import { MinigameHost } from "../../ui/minigame/host";
import { MinigameResult } from "../../ui/minigame/result";
import { bestKey, type Bests } from "./bests";

/** What {@link Practice} is given. */
export interface PracticeProps {
  id: string;
  bests: Bests;
  onBest: (key: string, score: number) => void;
  onLeave: () => void;
}

interface Result {
  pompoms: number;
  summary: string;
  score: number;
  isBest: boolean;
}

const newSeed = (): string => `${Math.floor(Math.random() * 2 ** 32)}`;

/** One minigame, as many times as the player likes, each time with a new seed and whichever hero it brings. */
export function Practice({ id, bests, onBest, onLeave }: PracticeProps): JSX.Element {
  const [seed, setSeed] = useState(() => parameter("seed") ?? newSeed());
  const [paused, setPaused] = useState(false);
  const [result, setResult] = useState<Result | null>(null);
  const { relaxed } = settings.value;
  const key = bestKey(id, relaxed);
  const character = pick(createRandom("hero", seed), [...content.value.characters.keys()]);

  function onResult(pompoms: number, summary: string, score: number): void {
    const isBest = score > (bests[key] ?? 0);
    if (isBest) onBest(key, score);
    setResult({ pompoms, summary, score, isBest });
  }

  function playAgain(): void {
    setResult(null);
    setSeed(newSeed());
  }

  return (
    <>
      <MinigameHost
        key={`${seed}/${relaxed}`}
        {...{ id, seed, character, paused, onResult, onLeave }}
        onPause={() => setPaused(true)}
      />
      {result && (
        <MinigameResult
          {...{ id, character }}
          pompoms={result.pompoms}
          summary={result.summary}
          onContinue={onLeave}
          onAgain={playAgain}
        >
          <p class="arcade-score">
            <b>{t("arcade.score", { score: result.score })}</b>
            <small class={result.isBest ? "earned" : ""}>
              <Icon name="star" />
              {result.isBest ? t("arcade.new-best") : t("arcade.best", { score: bests[key] ?? 0 })}
            </small>
          </p>
        </MinigameResult>
      )}
      {paused && (
        <Dialog name="pause" title={t("kit.pause")} onClose={() => setPaused(false)}>
          <Button primary autoFocus icon="play" onPress={() => setPaused(false)}>
            {t("arcade.resume")}
          </Button>
          <Button
            icon={relaxed ? "check" : "cloud"}
            selected={relaxed}
            onPress={() => changeSettings({ relaxed: !relaxed })}
          >
            {t("arcade.relaxed")}
          </Button>
          <p>{t("arcade.relaxed-why")}</p>
          <Button icon="back" onPress={onLeave}>
            {t("arcade.leave")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
