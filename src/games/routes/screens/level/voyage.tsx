import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { seedFrom } from "../../../../../components/random";
import { parameter, t } from "../../../../platform";
import { Button } from "../../../../ui";
import { openMap } from "../../rules/open-map";
import { withVoyageStep, type Voyage } from "../../rules/progress";
import { progress, saved } from "../saved";
import { LevelScreen, type LevelEnd } from "./level";
import { Result } from "./result";

function newVoyage(): Voyage {
  const written = parameter("seed");
  const seed = written ? seedFrom(written) : crypto.getRandomValues(new Uint32Array(1))[0];
  return { seed, depth: 1, score: 0, checkpoint: null };
}

const keep = (step: Voyage): void => void saved.change((now) => withVoyageStep(now, step));

/** The open map: one seeded map under fog after another, each harder than the last. */
export function VoyageScreen({ onBack }: { onBack(): void }): JSX.Element {
  const [voyage, setVoyage] = useState(() => progress.peek().voyage ?? newVoyage());
  const { seed, depth } = voyage;
  const level = useMemo(() => ({ ...openMap(seed, depth), text: t("routes.open.text") }), [voyage]);
  useEffect(() => void saved.change((now) => (now.voyage ? now : { ...now, voyage })), []);

  function restart(): void {
    const again = { ...voyage, checkpoint: null };
    keep(again);
    setVoyage(again);
  }

  function beginAnew(): void {
    const fresh = newVoyage();
    void saved.change((now) => ({ ...now, voyage: fresh }));
    setVoyage(fresh);
  }

  function finish(outcome: LevelEnd): JSX.Element {
    const next = { seed, depth: depth + 1, score: voyage.score + outcome.score, checkpoint: null };
    keep(next);
    return (
      <Result outcome={outcome} note={t("routes.open.total", { score: next.score })} onClose={onBack}>
        <Button primary autoFocus onPress={() => setVoyage(next)}>
          {t("routes.open.next")}
        </Button>
      </Result>
    );
  }

  return (
    <LevelScreen
      key={level}
      level={level}
      title={t("routes.open.title", { depth })}
      checkpoint={voyage.checkpoint}
      onCheckpoint={(checkpoint) => keep({ ...voyage, checkpoint })}
      onRestart={restart}
      onNewVoyage={depth > 1 ? beginAnew : undefined}
      onBack={onBack}
      onWin={finish}
    />
  );
}
