import type { JSX } from "preact";
import type { PlayerResult } from "../../../../../systems/results";
import type { CityAir } from "../../../../../systems/standing";
import { content, t, words } from "../../../../platform";
import { Reasons, shownAnswers, spokenReasons } from "../../../../ui/card/reasons";
import { wordingOf } from "../../../../ui/card/wording";
import { RiskWord } from "../../../../ui/kit/aqhi";
import { Button, Dialog, Icon, Model, nameOf } from "../../../../ui";
import { Lungs } from "../../../../ui/kit/lungs";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import { TripChart } from "./trip-chart";

/** A rank's name in the page's language. */
export function rankName(rank: string): string {
  return words(content.value.rules.ranks.find(({ id }) => id === rank)?.name);
}

/** The questions that a player missed, each with its right answer. */
export function MissesDialog({ player, onClose }: { player: PlayerResult; onClose: () => void }): JSX.Element {
  return (
    <Dialog
      name="results-review"
      class="misses"
      title={t("results.misses-title", { name: nameOf(player) })}
      named={player.name}
      onClose={onClose}
    >
      {player.misses.map((miss) => {
        const wording = wordingOf(miss);
        const answers = shownAnswers(wording, miss.picked).filter(({ correct }) => correct);
        return (
          answers.length > 0 && (
            <section>
              <h3>{wording.text}</h3>
              <SpeakButton auto={false} text={[wording.text, ...spokenReasons(answers)].join("\n")} />
              <Reasons answers={answers} />
            </section>
          )
        );
      })}
    </Dialog>
  );
}

/** What a {@link PlayerPanel} is given. */
export interface PlayerPanelProps {
  player: PlayerResult;
  cities: readonly CityAir[];
  onReview: () => void;
}

/** One player's trip: their rank, their cup and what AQHI that would be, their Stars, and their cup along the way. */
export function PlayerPanel({ player, cities, onReview }: PlayerPanelProps): JSX.Element {
  const { character, rank, pompoms, stars, trail, answers, misses, won } = player;
  const { model, colour } = content.value.characters.get(character) ?? {};
  return (
    <section
      class={`panel player-result ${won ? "winner" : ""}`}
      style={{ "--accent": colour }}
      aria-label={nameOf(player)}
    >
      <div class="figure">
        {model && <Model model={model} pose="cheer" pitch={8} scale={1.7} outline={3} />}
        {won && <Model class="trophy" model="trophy" scale={1.2} outline={2} />}
      </div>
      <header>
        <h2 translate={!player.name}>{nameOf(player)}</h2>
        <b class="rank">{rankName(rank)}</b>
        <p class="stars">
          <Icon name="star" /> {t("hud.stars", { count: stars })}
        </p>
      </header>
      <div class="final-cup">
        <Lungs count={pompoms} />
        <p>
          <b>{t("hud.pompoms", { count: pompoms })}</b> {t("results.as-aqhi")} <RiskWord reading={pompoms} />
        </p>
      </div>
      <TripChart trail={trail} cities={cities} />
      {answers.length > 0 && misses.length === 0 && <p class="flawless">{t("results.no-misses")}</p>}
      {misses.length > 0 && (
        <Button class="small" icon="bulb" onPress={onReview}>
          {t("results.misses", { count: misses.length })}
        </Button>
      )}
    </section>
  );
}
