import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { riskOf } from "../../../../content/aqhi";
import { announce, settings, sound, t } from "../../../platform";
import { Advice, adviceInWords } from "../../../ui/kit/advice";
import { Button, Icon } from "../../../ui";
import { SpeakButton } from "../../../ui/kit/speak-button";
import type { Reading } from "../protocol/replies";

const PLANS = ["right", "wrong-1", "wrong-2"];
const DAY_MS = 86_400_000;

/** The plans in an order that changes with the day, since a class may ask every morning. */
function plansFor({ aqhi, timeMs }: Reading): string[] {
  const offered = settings.value.earlyReader ? PLANS.slice(0, 2) : PLANS;
  const first = (aqhi + Math.floor(timeMs / DAY_MS)) % offered.length;
  return [...offered.slice(first), ...offered.slice(0, first)];
}

function questionFor({ kind, isStale, withoutSmoke }: Reading): string {
  if (withoutSmoke) return "today.question-smoke";
  return kind === "observation" && !isStale ? "today.question" : "today.question-if";
}

/** What a {@link Recess} is given. `report` is the reading in words, which is spoken before the question. */
export interface RecessProps {
  reading: Reading;
  report: string;
  onDone(): void;
}

/** Asks what to do at recess in this air. Each plan gets its reason, and the right one brings the official advice. */
export function Recess({ reading, report, onDone }: RecessProps): JSX.Element {
  const [picked, setPicked] = useState<string>();
  const plans = plansFor(reading);
  const isRight = picked === "right";
  const wordsOf = (plan: string): string => t(`today.${riskOf(reading.aqhi)}.${plan}`);
  const question = t(questionFor(reading));
  const verdict = t(isRight ? "today.right" : "today.wrong");
  const spoken = picked
    ? [verdict, wordsOf(`${picked}.why`), isRight ? adviceInWords(reading.aqhi) : ""].join("\n")
    : [report, question, ...plans.map(wordsOf)].join("\n");
  useEffect(() => announce(picked ? spoken : `${report}\n${question}`), [picked]);

  function pick(plan: string): void {
    sound.play(plan === "right" ? "right" : "wrong");
    setPicked(plan);
  }

  return (
    <section class="panel today-recess">
      <header>
        <h2>{question}</h2>
        <SpeakButton text={spoken} />
      </header>
      {!isRight &&
        plans.map((plan, index) => (
          <Button
            key={plan}
            class="today-plan"
            selected={plan === picked}
            autoFocus={index === 0}
            shortcut={`${index + 1}`}
            onPress={() => pick(plan)}
          >
            <kbd aria-hidden="true">{plan === picked ? <Icon name="close" /> : index + 1}</kbd>
            <span>{wordsOf(plan)}</span>
          </Button>
        ))}
      {picked && (
        <div key={picked} class={`today-verdict ${isRight ? "right" : ""}`}>
          <h3>
            {isRight && <Icon name="check" />} {verdict} {isRight && wordsOf(picked)}
          </h3>
          <p>{wordsOf(`${picked}.why`)}</p>
        </div>
      )}
      {isRight && <Advice reading={reading.aqhi} />}
      {isRight && (
        <Button primary autoFocus onPress={onDone}>
          {t("today.another")}
        </Button>
      )}
      <small>{t("today.caution")}</small>
    </section>
  );
}
