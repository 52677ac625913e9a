import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { placesOf } from "../../../../../content/routes/chart";
import type { RouteLevel } from "../../../../../content/schema/route";
import { t, words } from "../../../../platform";
import { Button } from "../../../../ui";
import type { Checkpoint } from "../../rules/checkpoint";
import { bestRecords, withCheckpoint } from "../../rules/progress";
import { goTo, progress, saved } from "../saved";
import { titleOf } from "../wording";
import { LevelScreen, type LevelEnd } from "./level";
import { Result } from "./result";

/** A level of the map: it keeps the best score, and leads on through whichever goal was reached. */
export function CampaignLevel({ level, onBack }: { level: RouteLevel; onBack(): void }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const record = progress.value.records.find(({ id }) => id === level.id);
  const wanted = placesOf(level, "goal").filter((goal) => !record?.goals.includes(level.planets[goal].id));
  const checkpoint = progress.value.checkpoints.find((kept) => kept.level === level.id) ?? null;
  const keep = (reached: Checkpoint | null) => void saved.change((now) => withCheckpoint(now, level.id, reached));
  const restart = () => (keep(null), setAttempt(attempt + 1));

  function finish(outcome: LevelEnd): JSX.Element {
    const { score, best, rating, goal } = outcome;
    const won = { id: level.id, score, rating, goals: [goal.id] };
    void saved.change((now) => ({
      ...withCheckpoint(now, level.id, null),
      records: bestRecords([...now.records, won]),
    }));
    const notes = [
      record && score > record.score && t("routes.won.record"),
      rating < 3 && t("routes.won.better", { score: best }),
    ];
    const { opens } = goal;
    return (
      <Result outcome={outcome} note={notes.filter(Boolean).join(" ")} fact={words(level.fact)} onClose={onBack}>
        <Button icon="undo" onPress={restart}>
          {t("routes.won.again")}
        </Button>
        <Button primary autoFocus onPress={opens ? () => goTo({ level: opens }) : onBack}>
          {t(opens ? "routes.won.next" : "routes.map")}
        </Button>
      </Result>
    );
  }

  return (
    <LevelScreen
      key={attempt}
      level={level}
      title={titleOf(level)}
      wanted={wanted}
      checkpoint={checkpoint}
      onCheckpoint={keep}
      onRestart={restart}
      onBack={onBack}
      onWin={finish}
    />
  );
}
