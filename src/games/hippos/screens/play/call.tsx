import type { JSX } from "preact";
import { t } from "../../../../platform";
import { Icon, Model } from "../../../../ui";
import { WordPicture } from "../pond-page";
import type { Frame } from "../../rules/frame";
import type { Food, Sentence } from "../../rules/vocabulary";
import { sentenceOf } from "../wording";

function RuleCard({ verb, food, isAnything }: { verb: "eat" | "dont-eat"; food: Food | null; isAnything?: boolean }) {
  const words = food ? sentenceOf({ verb, thing: food }) : isAnything && t("hippos.say.the-rest");
  return (
    <div class={`pond-rule ${verb} ${words ? "" : "unset"}`}>
      <WordPicture word={verb} />
      {food ? <WordPicture key={food} word={food} /> : <Icon name={isAnything ? "star" : "question"} />}
      {words && <b>{words}</b>}
    </div>
  );
}

/** What the conductor last said, and the rule that stands: the food to eat and the food to leave. */
export function Call({
  frame: { eat, avoid, phase, launches },
  said,
}: {
  frame: Frame;
  said: Sentence | null;
}): JSX.Element {
  const waiting = launches === 0 ? t("hippos.listen") : t("hippos.conductor");
  return (
    <section class="panel pond-call" aria-label={t("hippos.rule")}>
      <div class="pond-said">
        <Model model="pond-conductor" />
        {said && <WordPicture word={said.thing ?? "more"} />}
        <b>{phase === "full" ? t("hippos.bar-full") : said ? sentenceOf(said) : waiting}</b>
      </div>
      <RuleCard verb="eat" food={eat} isAnything={avoid !== null} />
      <RuleCard verb="dont-eat" food={avoid} />
    </section>
  );
}
