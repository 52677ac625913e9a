import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { formatAqhi } from "../../../../content/aqhi";
import type { Card } from "../../../../content/schema/card";
import type { Text } from "../../../../content/text";
import type { CardKind, Risk } from "../../../../content/vocabulary";
import { announce, content, t, words } from "../../../platform";
import { Button, Dialog, Icon } from "../../../ui";
import { CardPicture } from "../../../ui/kit/card-picture";
import { SpeakButton } from "../../../ui/kit/speak-button";
import type { Sticker } from "../rules/album";
import "./card-view.css";

/** The mark of each kind of card, so that its colour is not the only sign. */
export const KIND_ICONS: Record<CardKind, string> = {
  fact: "leaf",
  quiz: "question",
  boss: "crown",
  "air-check": "wind",
};

const EXAMPLE_AQHI: Record<Risk, number> = { low: 2, moderate: 5, high: 8, "very-high": 11 };

/** Some of a card's words. An Air Check is about the city that it is met in, so the book gives it an example. */
export function wordsOn(card: Card, text: Text | undefined): string {
  const [city] = content.value.cities.values();
  return words(text, { city: words(city?.name), aqhi: formatAqhi(EXAMPLE_AQHI[card.risk ?? "low"]) });
}

function Source({ card: { source, credit } }: { card: Card }): JSX.Element | null {
  if (!source) return credit ? <small>{t("guide.source", { source: credit })}</small> : null;
  return (
    <a href={source} target="_blank" rel="noreferrer">
      {t("guide.source", { source: credit ?? source })} <span class="unseen">{t("guide.new-tab")}</span>
    </a>
  );
}

/** A card that has been met, opened: its picture, its words, the right answer with its reason, and its source. */
export function CardView({ sticker, onClose }: { sticker: Sticker; onClose(): void }): JSX.Element {
  const { card, number, isMissed } = sticker;
  const right = card.answers.find(({ correct }) => correct);
  const [text, answer, why] = [card.text, right?.text, right?.why].map((part) => wordsOn(card, part));
  const title = `${t("guide.card", { number })} · ${t(`guide.kind.${card.kind}`)}`;
  const spoken = right ? [text, t("guide.answer"), answer, why].join("\n") : text;
  useEffect(() => announce(spoken), [spoken]);
  return (
    <Dialog name="guide-card" title={title} class={`guide-card guide-${card.kind}`} onClose={onClose}>
      <CardPicture picture={card.picture} />
      <div class="guide-card-words">
        {isMissed && (
          <b class="guide-flag">
            <Icon name="flag" /> {t("guide.again")}
          </b>
        )}
        <h3>{text}</h3>
        {right && (
          <p class="guide-answer">
            <b>
              <Icon name="check" /> <span class="unseen">{t("guide.answer")}</span> {answer}
            </b>{" "}
            {why}
          </p>
        )}
        <Source card={card} />
        <footer>
          <SpeakButton text={spoken} />
          <Button primary autoFocus onPress={onClose}>
            {t("kit.continue")}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
