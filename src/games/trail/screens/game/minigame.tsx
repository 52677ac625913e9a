import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { activeToken } from "../../../../../systems/rules/lookup";
import { boosted } from "../../../../../systems/rules/minigame";
import type { PromptOf } from "../../../../../systems/rules/prompt";
import { activePlayer } from "../../../../../systems/board/displayed";
import { t } from "../../../../platform";
import { Lungs } from "../../../../ui/kit/lungs";
import { MinigameHost } from "../../../../ui/minigame/host";
import { MinigameResult } from "../../../../ui/minigame/result";
import type { GameSession } from "../session/game-session";

type MinigamePrompt = PromptOf<"minigame" | "minigame-result">;

/** A green spot's minigame, from its intro to its result. The result is a command, and Continue is what pays it. */
export function MinigameRound({ session, prompt }: { session: GameSession; prompt: MinigamePrompt }): JSX.Element {
  const { world, playback, send } = session;
  const { name, character, pompoms: cup } = activePlayer(session.displayed.value);
  const player = session.displayed.value.players.length > 1 ? { name, character } : undefined;
  const [boost] = useState(() => {
    const token = activeToken(world);
    return token === undefined ? 1 : -boosted(world, token, -1, [prompt.minigame]);
  });
  // The scene stays behind the result. After a reload on the result page there is none.
  const [seed] = useState(prompt.type === "minigame" ? prompt.seed : null);
  const [summary, setSummary] = useState<string>();
  const { change, total } = session.open.value?.outcome ?? { change: 0, total: cup };

  function report(pompoms: number, words: string): void {
    setSummary(words);
    void send({ type: "minigame-result", pompoms });
  }

  return (
    <>
      {seed !== null && (
        <MinigameHost
          id={prompt.minigame}
          {...{ seed, character, cup, player, boost }}
          paused={playback.isStill.value}
          onPause={() => (playback.isPaused.value = true)}
          onResult={report}
          onLeave={() => send({ type: "minigame-leave" })}
        />
      )}
      {prompt.type === "minigame-result" && (
        <MinigameResult
          id={prompt.minigame}
          pompoms={prompt.pompoms}
          {...{ change, player, character, summary }}
          onContinue={() => send({ type: "continue" })}
        >
          <p class="cup-after">
            <Lungs count={total} />
            {t("hud.cup-now", { total })}
          </p>
        </MinigameResult>
      )}
    </>
  );
}
