import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { byStanding, resultsOf, type PlayerResult, type Results } from "../../../../../systems/results";
import { announce, content, listOf, sound, t } from "../../../../platform";
import type { GameSession } from "../session/game-session";
import { Backdrop, Button, Model, Named, nameOf, Screen, spotName, titleOf } from "../../../../ui";
import { Confetti } from "../../../../ui/kit/confetti";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import { MissesDialog, PlayerPanel, rankName } from "./player-result";
import "./results.css";

const winnersOf = (players: readonly PlayerResult[]): string[] => players.filter(({ won }) => won).map(nameOf);

function headlineOf(players: readonly PlayerResult[]): string {
  if (players.length === 1) return t("results.solo", { rank: rankName(players[0].rank) });
  const winners = winnersOf(players);
  return t("results.wins", { count: winners.length, names: listOf(winners) });
}

/** What the table cleaned up together: each Solution and each boss, with how many times. */
function Cleaned({ cleaned }: { cleaned: Results["cleaned"] }): JSX.Element {
  const deeds = cleaned.map(({ solution, was }) =>
    solution
      ? { name: titleOf("solutions", solution), model: content.value.solutions.get(solution)?.model }
      : { name: spotName(was), model: content.value.spots.get(was)?.model },
  );
  const kinds = [...new Map(deeds.map((deed) => [deed.name, deed])).values()];
  return (
    <section class="panel cleaned">
      <h2>{t("results.cleaned", { count: cleaned.length })}</h2>
      <ul>
        {kinds.map(({ name, model = "star" }) => {
          const count = deeds.filter((deed) => deed.name === name).length;
          return (
            <li>
              <Model model={model} pose="beaten" />
              {count > 1 ? `${name} ×${count}` : name}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** The end of a game. Its save goes only when the players leave this page, so a reload comes back to it. */
export function ResultsScreen({ session: { world, context, displayed } }: { session: GameSession }): JSX.Element {
  const { players, cleaned } = useMemo(() => resultsOf(world), [world]);
  const [reviewed, setReviewed] = useState<PlayerResult | null>(null);
  const ranked = [...players].sort(byStanding);
  const headline = headlineOf(players);
  const speech = [
    headline,
    ...ranked.map(
      (player) => `${nameOf(player)}: ${rankName(player.rank)}, ${t("hud.pompoms", { count: player.pompoms })}.`,
    ),
  ].join("\n");
  useEffect(() => {
    sound.play("win");
    sound.setAmbience(new Map());
    announce(speech);
  }, []);

  return (
    <Screen name="results" label={t("results.label")} class={`results ${players.length === 1 ? "alone" : ""}`}>
      <Backdrop />
      <Confetti />
      <header>
        <h1 class="ribbon">
          <span>
            <Named text={headline} name={players.length > 1 ? listOf(winnersOf(players)) : ""} />
          </span>
        </h1>
        <SpeakButton text={speech} />
      </header>
      <div class="podium">
        {ranked.map((player) => (
          <PlayerPanel player={player} cities={displayed.value.cities} onReview={() => setReviewed(player)} />
        ))}
      </div>
      {cleaned.length > 0 && <Cleaned cleaned={cleaned} />}
      <footer class="action-bar">
        <Button icon="home" onPress={() => context.close(false)}>
          {t(context.exitLabel)}
        </Button>
        <Button primary autoFocus icon="play" onPress={() => context.close(true)}>
          {t("results.again")}
        </Button>
      </footer>
      {reviewed && <MissesDialog player={reviewed} onClose={() => setReviewed(null)} />}
    </Screen>
  );
}
