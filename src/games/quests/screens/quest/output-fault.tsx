import type { JSX } from "preact";
import { t } from "../../../../platform";
import { typeOf } from "../../rules/grading";
import type { Output, Value } from "../../rules/problem";

/** In a child's words, why an output is no answer, or not even the right type of one. A plain wrong answer has no words. */
export function outputFaultOf(expected: Value, got: Output): string | undefined {
  if ("failure" in got) return t(`quests.failure.${got.failure.kind}`);
  const [wanted, given] = [expected, got.value].map((value) => t(`quests.type.${typeOf(value)}`));
  return wanted === given ? undefined : t("quests.wrong-type", { wanted, given });
}

/** An output's fault, if it has one: in a child's words, and then in the interpreter's. */
export function OutputFault({ expected, got }: { expected: Value; got: Output }): JSX.Element | null {
  const words = outputFaultOf(expected, got);
  if (!words) return null;
  const { line, message } = "failure" in got ? got.failure : {};
  return (
    <p class="quest-mishap">
      {line !== undefined && <b>{t("quests.at-line", { line })} </b>}
      {words}{" "}
      {message && (
        <code lang="en" translate={false}>
          {message}
        </code>
      )}
    </p>
  );
}
