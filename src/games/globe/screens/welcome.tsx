import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sound, t } from "../../../platform";
import { Button } from "../../../ui";
import { badgesOf, isWon } from "../rules/passport";
import { CLUES } from "../rules/world";
import { Ranger } from "./ranger";
import { ClueArt } from "./pictures";
import type { JourneyPlay } from "./use-journey";
import { Medal } from "./stamp";

/** Before a spin, and during one: the three kinds of clue, face down once a country has been dealt. */
export function Welcome({ play: { countries, spin, run } }: { play: JourneyPlay }): JSX.Element {
  return (
    <>
      <Ranger line={t(spin ? "globe.spinning" : "globe.welcome")} pose={spin && "cheer"} />
      <ol class={`globe-kinds ${spin ? "spinning" : ""}`}>
        {CLUES.map((clue) => (
          <li>
            <ClueArt clue={clue} country={spin ? undefined : countries[0]} />
            <b>{t(`globe.clue.${clue}`)}</b>
          </li>
        ))}
      </ol>
      <Button primary autoFocus class="globe-go" icon="globe" disabled={!!spin} onPress={() => run({ type: "spin" })}>
        {t("globe.spin")}
      </Button>
    </>
  );
}

/** When the deck is done: what the passport holds, and the way to a new deck. */
export function Completion({ play: { countries, journey, run } }: { play: JourneyPlay }): JSX.Element {
  const won = countries.map(({ id }) => journey.stars[id] ?? 0).filter(Boolean);
  const badges = badgesOf(countries, journey.stars);
  const tally = {
    stamps: `${won.length}/${countries.length}`,
    stars: `${won.reduce((sum, stars) => sum + stars, 0)}/${CLUES.length * countries.length}`,
    badges: `${badges.filter(isWon).length}/${badges.length}`,
  };
  const lines = Object.entries(tally).map(([name, score]) => [t(`globe.done.${name}`), score]);
  useEffect(() => sound.play("win"), []);
  return (
    <>
      <Ranger
        line={t(won.length < countries.length ? "globe.done.more" : "globe.done.all")}
        more={lines.map((line) => line.join(" "))}
        pose="cheer"
      />
      <h2 class="ribbon">{t("globe.done")}</h2>
      <dl class="globe-tally">
        {lines.map(([label, score]) => (
          <div>
            <dt>{label}</dt>
            <dd>{score}</dd>
          </div>
        ))}
      </dl>
      <div class="globe-medals">
        {badges.map((badge) => (
          <Medal badge={badge} />
        ))}
      </div>
      <Button primary autoFocus class="globe-go" icon="undo" onPress={() => run({ type: "reset" })}>
        {t("globe.done.again")}
      </Button>
    </>
  );
}
