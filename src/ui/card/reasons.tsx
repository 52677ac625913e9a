import type { JSX } from "preact";
import { t } from "../../platform";
import { Icon } from "../kit";
import type { Wording } from "./wording";

type Option = Wording["answers"][number];

/** The answer that was picked and, after a miss, the right one too. */
export function shownAnswers({ answers }: Wording, picked: number): Option[] {
  return answers
    .filter((answer, index) => index === picked || answer.correct)
    .sort((a, b) => Number(a.correct) - Number(b.correct));
}

const labelOf = ({ correct }: Option): string => t(correct ? "card.right-answer" : "card.your-answer");

/** Some answers with their reasons, as lines to read aloud. */
export function spokenReasons(answers: readonly Option[]): string[] {
  return answers.flatMap((answer) => [`${labelOf(answer)} ${answer.text}`, answer.why]);
}

/** Some answers, each with its own reason, marked by words and a sign as well as by colour. */
export function Reasons({ answers }: { answers: readonly Option[] }): JSX.Element {
  return (
    <>
      {answers.map((answer) => (
        <div class={`reason ${answer.correct ? "right" : "wrong"}`}>
          <Icon name={answer.correct ? "check" : "close"} />
          <p>
            <span>{labelOf(answer)}</span> <strong>{answer.text}</strong>
          </p>
          {answer.why && <p class="why">{answer.why}</p>}
        </div>
      ))}
    </>
  );
}
