import type { JSX } from "preact";
import type { Question, Reading } from "../../../../../components/card";
import { spritesAt } from "../../../../../systems/rules/gate";
import { t } from "../../../../platform";
import { AqhiNumber, RiskWord } from "../../../../ui/kit/aqhi";
import { CardPicture } from "../../../../ui/kit/card-picture";
import { Model, titleOf } from "../../../../ui";
import { wordingOf } from "../../../../ui/card/wording";

const SPRITES = ["smog-sprite", "smog-sprite-2", "smog-sprite-3"];

/** A question's picture. At a gate the Smog Sprites crowd in on it, and a right plan leaves one dizzy. */
export function QuestionArt({ question, correct }: { question: Question; correct?: boolean }): JSX.Element {
  const sprites = question.occasion === "air-check" && question.reading ? spritesAt(question.reading.aqhi) : 0;
  const poseOf = (index: number) => (correct === undefined ? undefined : correct && index === 0 ? "dizzy" : "giggle");
  return (
    <>
      <CardPicture picture={wordingOf(question).picture} />
      <div class="sprites">
        {SPRITES.slice(0, sprites).map((model, index) => (
          <Model model={model} pose={poseOf(index)} scale={1.5} outline={2} />
        ))}
      </div>
    </>
  );
}

/** A city and its AQHI, as its sign shows them. */
export function ReadingSign({ city, aqhi }: Reading): JSX.Element {
  return (
    <p class="reading">
      <b>{t("card.reading", { city: titleOf("cities", city) })}</b>
      <AqhiNumber reading={aqhi} />
      <RiskWord reading={aqhi} />
    </p>
  );
}
