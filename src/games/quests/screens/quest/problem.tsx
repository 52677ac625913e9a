import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../platform";
import { Button, Icon } from "../../../../ui";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import { passes } from "../../rules/grading";
import type { CodeLanguage, Output, WordedProblem } from "../../rules/problem";
import { OutputFault, outputFaultOf } from "./output-fault";
import { Comparison } from "./verdict";

/** What came of trying the examples. */
export interface Trial {
  outputs: Output[];
  printed: string;
  isPerfect: boolean;
}

/** A problem's words, in which what stands between backticks is code. Nothing else in them is markup. */
function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code translate={false}>{part}</code> : part))}</>;
}

/** What a problem asks, with a hint for whoever wants one. */
export function ProblemCard({ problem, label }: { problem: WordedProblem; label: string }): JSX.Element {
  const [isHinted, setHinted] = useState(false);
  return (
    <section class="panel quest-card quest-problem" aria-label={label}>
      <header>
        <h1>
          <small>{label}</small> {problem.title}
        </h1>
        <SpeakButton text={`${problem.title}\n${problem.statement.replaceAll("`", "")}`} />
      </header>
      <div class="quest-card-body">
        <p class="quest-statement">
          <Prose text={problem.statement} />
        </p>
        <Button class="small" icon="bulb" selected={isHinted} onPress={() => setHinted(!isHinted)}>
          {t("quests.hint")}
        </Button>
        <p class="quest-hint" role="status">
          {isHinted && <Prose text={problem.hint} />}
        </p>
      </div>
    </section>
  );
}

/** The examples, and after a trial what the code made of each. Only the first fault is told: the rest tend to repeat it. */
export function Examples(props: { problem: WordedProblem; language: CodeLanguage; trial?: Trial }): JSX.Element {
  const { problem, language, trial } = props;
  const tried = trial?.outputs.map((got, index) => ({ expected: problem.examples[index].expected, got }));
  const fault = tried?.find(({ expected, got }) => outputFaultOf(expected, got));
  return (
    <>
      {trial?.isPerfect && <b class="quest-all-pass">{t("quests.all-pass")}</b>}
      {fault && <OutputFault {...fault} />}
      {trial?.printed && (
        <div class="quest-printed">
          <b>{t("quests.printed")}</b>
          <pre translate={false}>{trial.printed}</pre>
        </div>
      )}
      <ol class="quest-examples">
        {problem.examples.map((example, index) => {
          const got = trial?.outputs[index];
          const state = got && (passes(example, got) ? "passed" : "failed");
          return (
            <li data-state={state}>
              <b role="img" aria-label={t(`quests.example.${state ?? "untried"}`)}>
                {state ? <Icon name={state === "passed" ? "check" : "close"} /> : index + 1}
              </b>
              <Comparison
                {...example}
                parameters={problem.parameters}
                got={state === "failed" ? got : undefined}
                language={language}
              />
            </li>
          );
        })}
      </ol>
    </>
  );
}
