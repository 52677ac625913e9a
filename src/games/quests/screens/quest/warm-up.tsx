import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../../platform";
import { activeOf } from "../../rules/fight";
import { READING_MS } from "../../rules/turns";
import { RUNNERS } from "../../sandbox/run-code";
import type { QuestProps } from "./quest-props";
import "./warm-up.css";

/** Gets a quest's language ready while its story is read, and shows how far that has come. */
export function WarmUp({ connection, quest: { plan, fight }, me }: QuestProps): JSX.Element {
  const runner = RUNNERS[plan.language];
  const readiness = runner.readiness.value;
  const isLoading = readiness.stage === "downloading" || readiness.stage === "starting";
  const isAwaited = isLoading && fight.phase === "story" && activeOf(fight)?.id === me;

  useEffect(() => (void runner.warm(), runner.rest), [runner]);
  useEffect(() => {
    if (!isAwaited) return;
    const timer = setInterval(() => void connection.insist("hold"), READING_MS / 3);
    return () => clearInterval(timer);
  }, [isAwaited]);

  const hasFailed = readiness.stage === "failed" && fight.phase !== "coding";
  const words = isLoading && t(`quests.${readiness.stage}`, { language: t(`quests.language.${plan.language}`) });
  return (
    <div class="quest-warm-up" role="status">
      {hasFailed && <p class="trouble">{t("quests.not-loaded")}</p>}
      {words && (
        <label>
          {words}
          <progress key={readiness.stage} class="download" value={"share" in readiness ? readiness.share : undefined} />
        </label>
      )}
    </div>
  );
}
