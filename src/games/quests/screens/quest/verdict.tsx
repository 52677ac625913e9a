import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce, t } from "../../../../platform";
import { Icon, Named } from "../../../../ui";
import { writeValue } from "../../rules/literals";
import type { CodeLanguage, Output, Value } from "../../rules/problem";
import type { Answer, QuestView } from "../../protocol/quests";
import { playerIn } from "../wording";
import { OutputFault } from "./output-fault";
import type { QuestProps } from "./quest-props";
import { Stars } from "../widgets";
import "./verdict.css";

/**
 * One case: what the function is given, the right answer, and what the learner's code made of it.
 * Without `got`, the code has not been tried on this case.
 */
export function Comparison(props: {
  parameters: string[];
  input: Value[];
  expected: Value;
  got?: Output;
  language: CodeLanguage;
}): JSX.Element {
  const { parameters, input, expected, got, language } = props;
  const row = (name: string, ...pieces: string[]) => (
    <div>
      <dt>{t(`quests.case.${name}`)}</dt>
      <dd translate={false}>
        {pieces.map((piece) => (
          <code>{piece}</code>
        ))}
      </dd>
    </div>
  );
  return (
    <dl class="quest-comparison">
      {row("given", ...input.map((value, place) => `${parameters[place]}\u00a0=\u00a0${writeValue(value, language)}`))}
      {row("expected", writeValue(expected, language))}
      {got && "value" in got && row("got", writeValue(got.value, language))}
    </dl>
  );
}

const headlineOf = ({ verdict }: Answer): string => t(verdict.valid ? "quests.valid" : "quests.invalid");
const tallyOf = ({ verdict: { passed, total } }: Answer): string => t("quests.passed", { passed, total });

/** Tells a screen reader of each new answer. */
export function useVerdictAnnounced({ answers }: QuestView): void {
  const known = useRef(answers.length);
  useEffect(() => {
    for (const answer of answers.slice(known.current))
      announce(`${headlineOf(answer)} ${tallyOf(answer)} ${t("quests.rating", { count: answer.verdict.stars })}`);
    known.current = answers.length;
  }, [answers.length]);
}

/** How an answer was judged: valid or not, its stars, the first case that it failed, and a model's `advice`. */
export function VerdictPanel({
  quest,
  me,
  answer,
  advice,
}: QuestProps & { answer: Answer; advice?: string }): JSX.Element {
  const { valid, stars, firstFailing: failing } = answer.verdict;
  const name = playerIn(quest, answer.by).username;
  // Code can return any words at all, so only its author is shown them.
  const got = answer.by === me ? failing?.got : undefined;
  return (
    <section class="quest-ruling" data-valid={valid}>
      <header>
        <h2>
          <Icon name={valid ? "check" : "close"} /> {headlineOf(answer)}
        </h2>
        <Stars count={stars} />
      </header>
      <p>
        {answer.by !== me && (
          <b>
            <Named text={t("quests.answer-by", { name })} name={name} />{" "}
          </b>
        )}
        {tallyOf(answer)} {t(`quests.feedback.${stars}`)}
      </p>
      {failing && <Comparison {...failing} got={got} parameters={answer.parameters} language={quest.plan.language} />}
      {failing && got && <OutputFault expected={failing.expected} got={got} />}
      {advice && (
        <p class="quest-advice">
          <Icon name="robot" /> <b>{t("quests.coach")}</b> {advice}
        </p>
      )}
    </section>
  );
}
