import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce, content, t, words } from "../../platform";
import { Button, Icon, Model, Screen } from "../kit";
import { SpeakButton } from "../kit/speak-button";
import { useHammering } from "./hammering";
import "./minigame.css";
import { TurnBadge, turnOf, type Whose } from "./whose";

const VERDICTS = { good: "minigame.cleared", bad: "minigame.added", plain: "minigame.unchanged" };

/** What a {@link MinigameResult} is given. */
export interface MinigameResultProps {
  id: string;
  /** The game's result: below zero is a reward. */
  pompoms: number;
  /** What that does to the Lung Cup, which cannot give more than it holds. Practice has no cup. */
  change?: number;
  player?: Whose;
  character: string;
  summary?: string;
  onContinue: () => void;
  /** Offers another round, as the obvious next action. */
  onAgain?: () => void;
  children?: ComponentChildren;
}

/** How a minigame went, and what it does to the Lung Cup. */
export function MinigameResult(props: MinigameResultProps): JSX.Element {
  const { id, pompoms, change, player, character, summary, onContinue, onAgain, children } = props;
  const hammering = useHammering();
  const name = words(content.value.minigames.get(id)?.name);
  const hero = content.value.characters.get(character)?.model;
  const tone = pompoms < 0 ? "good" : pompoms > 0 ? "bad" : "plain";
  // A reward is paid in Stars as well, and those are all that an empty cup can get.
  const isStarsOnly = pompoms < 0 && change === 0;
  const count = Math.abs(change || pompoms);
  const sign = pompoms < 0 ? "−" : pompoms > 0 ? "+" : "";
  const title = t(`minigame.result.${tone}`);
  const verdict = t(isStarsOnly ? "minigame.stars" : VERDICTS[tone], { count });
  const pretend = change === undefined && t("minigame.practice");
  const text = [player && `${turnOf(player)}.`, title, summary, pretend, `${verdict}.`].filter(Boolean).join(" ");
  useEffect(() => announce(text), [text]);

  return (
    <Screen name="minigame-result" label={name} class="minigame">
      <div class="minigame-cover" onKeyDown={(event) => event.repeat && event.key === " " && event.preventDefault()}>
        <div class={`panel minigame-card minigame-result ${tone}`}>
          <header>
            <h1>{title}</h1>
            {player && <TurnBadge player={player} />}
            <SpeakButton text={text} />
          </header>
          <div class="minigame-card-body" tabIndex={0} role="group" aria-label={name}>
            <div class="minigame-hero">
              {hero && (
                <Model
                  model={hero}
                  pose={{ good: "cheer", bad: "oops", plain: undefined }[tone]}
                  pitch={10}
                  scale={1.5}
                />
              )}
            </div>
            <div class="minigame-verdict">
              <p class="minigame-rule">{summary ?? name}</p>
              {pretend && <p class="minigame-pretend">{pretend}</p>}
              <p class="minigame-change">
                <b aria-hidden="true">{isStarsOnly ? <Icon name="star" /> : `${sign}${count}`}</b>
                {verdict}
              </p>
              {children}
            </div>
          </div>
          <footer>
            <Button primary={!onAgain} autoFocus={!onAgain} disabled={hammering} onPress={onContinue}>
              {t("kit.continue")}
            </Button>
            {onAgain && (
              <Button primary autoFocus icon="play" disabled={hammering} onPress={onAgain}>
                {t("arcade.again")}
              </Button>
            )}
          </footer>
        </div>
      </div>
    </Screen>
  );
}
