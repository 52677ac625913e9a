import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inCurrentLanguages } from "../../../content/content";
import type { Card } from "../../../content/schema/card";
import { fill, inLanguage, type Text } from "../../../content/text";
import { t } from "../../platform";
import { AnswerButton, Card as Dealt } from "../../ui/card/card";
import { Reasons, shownAnswers } from "../../ui/card/reasons";
import { Button } from "../../ui";
import { CardPicture } from "../../ui/kit/card-picture";
import { tidyText } from "../texts";
import { KIND_LOOKS, pictureOf, sampleValues } from "./looks";

/** A card as the game deals it. Pressing an answer turns it over to the reasons. */
export function CardPreview({ card: written, language }: { card: Card; language: string }): JSX.Element {
  const card = inCurrentLanguages(written);
  const [picked, setPicked] = useState<number | null>(null);
  const say = (text?: Text) => fill(inLanguage(tidyText(text), language), sampleValues(card));
  const answers = (card.kind === "fact" ? [] : card.answers).map(({ text, why, correct }) => ({
    text: say(text) || "…",
    why: say(why),
    correct,
  }));
  const title = t(card.kind === "boss" ? "workshop.kind.boss" : `card.title.${card.kind}`);
  const isTurned = picked !== null && picked < answers.length;
  return (
    <section class="card-stand" aria-label={t("workshop.preview")}>
      <Dealt look={KIND_LOOKS[card.kind]} title={title} picture={<CardPicture picture={pictureOf(card)} />}>
        <p class="lead" lang={language}>
          {say(card.text) || "…"}
        </p>
        {isTurned ? (
          <>
            <Reasons answers={shownAnswers({ text: "", answers }, picked)} />
            <Button class="small" icon="undo" autoFocus onPress={() => setPicked(null)}>
              {t("kit.retry")}
            </Button>
          </>
        ) : (
          <div class="answers" lang={language}>
            {answers.map(({ text }, index) => (
              <AnswerButton number={index + 1} onPress={() => setPicked(index)}>
                <span>{text}</span>
              </AnswerButton>
            ))}
          </div>
        )}
      </Dealt>
    </section>
  );
}
