import type { JSX } from "preact";
import { useState } from "preact/hooks";
import pictures from "site:pictures";
import type { Card } from "../../../content/schema/card";
import { CARD_KINDS, RISKS } from "../../../content/vocabulary";
import { content, language as pageLanguage, t } from "../../platform";
import { Picture } from "../../ui/kit/card-picture";
import { Choices, titleOf, Toggle } from "../../ui";
import { edited } from "../content";
import { useDraft, type Draft } from "../draft";
import { choicesOf, fieldsOf, MenuField } from "../fields";
import { EditorFrame } from "../frame";
import { Gallery } from "../gallery";
import { OutdatedLanguages } from "../outdated-languages";
import { ResetButton } from "../reset-button";
import { orTranslations } from "../texts";
import { TextField } from "../text-fields";
import { AnswerFields } from "./answers";
import { asKind, BLANK_ANSWERS, cardFlaws, isRepeat, tidyCard } from "./card-rules";
import { KIND_LOOKS, levelChoices, pictureOf, topicChoices } from "./looks";
import { CardPreview } from "./preview";
import "./cards.css";

function Filing({ draft }: { draft: Draft<Card> }): JSX.Element {
  const { value: card, change } = draft;
  const field = fieldsOf(card, change);
  const risks = choicesOf("risk", RISKS, "workshop.all-risks");
  return (
    <div class="workshop-row">
      {card.kind === "air-check" ? (
        <MenuField
          label={t("workshop.card.risk")}

          choices={risks}
          {...field("risk")}
        />
      ) : (
        <MenuField
          label={t("workshop.card.level")}

          choices={levelChoices()}
          {...field("level")}
        />
      )}
      <MenuField
        label={t("workshop.card.topic")}

        choices={topicChoices(t("workshop.no-topic"))}
        {...field("topic")}
      />
      <Gallery
        label={t("workshop.card.picture")}
        value={pictureOf(card)}
        names={pictures.names}
        draw={(picture) => <Picture picture={picture} />}
        onChange={(picture) => change({ picture })}
      />
    </div>
  );
}

/** Edits one card, or makes one if no card has the id, in one language at a time. */
export function CardEditor({ id }: { id: string }): JSX.Element {
  const [language, setLanguage] = useState(pageLanguage.value);
  const draft = useDraft("cards", {
    blank: { id, kind: "quiz", text: "", answers: BLANK_ANSWERS },
    tidy: tidyCard,
    flawsOf: (card) => cardFlaws(card, edited.value.cards.values()),
  });
  const { value: card, change } = draft;
  const kinds = CARD_KINDS.map((value) => ({ value, name: t(`workshop.kind.${value}`), icon: KIND_LOOKS[value].icon }));
  const languages = [...content.value.languages.values()].map(({ id, endonym }) => ({
    value: id,
    name: endonym,
    lang: id,
  }));
  return (
    <EditorFrame kind="card" draft={draft} preview={<CardPreview card={card} language={language} />}>
      <div class="workshop-row apart">
        <Choices
          label={t("workshop.card.kind")}
          value={card.kind}
          choices={kinds}
          onChange={(kind) => change(asKind(card, kind))}
        />
        <MenuField label={t("settings.language")} value={language} choices={languages} onChange={setLanguage} />
      </div>
      <TextField
        autoFocus
        label={t(card.kind === "fact" ? "workshop.card.fact" : "workshop.card.question")}
        value={card.text}
        language={language}
        onChange={(text) => change({ text: orTranslations(text) }, `text ${language}`)}
      />
      {card.kind === "air-check" && <p class="workshop-hint">{t("workshop.card.blanks")}</p>}
      {card.kind !== "fact" && <AnswerFields draft={draft} language={language} />}
      <OutdatedLanguages entry={card} language={language} onPick={setLanguage} />
      {card.board && <p class="workshop-hint">{t("workshop.card.board", { name: titleOf("boards", card.board) })}</p>}
      <Filing draft={draft} />
      <label class="workshop-field">
        <b>{t("workshop.card.source")}</b>
        <input
          class="text-field"
          type="url"
          placeholder="https://"
          value={card.source ?? ""}
          onInput={(event) => change({ source: event.currentTarget.value, credit: undefined }, "source")}
        />
      </label>
      {card.hidden && isRepeat({ ...card, hidden: false }, edited.value.cards.values()) && (
        <p class="workshop-hint">{t("workshop.card.twin")}</p>
      )}
      <div class="workshop-row apart">
        <Toggle
          label={t("workshop.card.hide")}
          value={card.hidden ?? false}
          onChange={(hidden) => change({ hidden: hidden || undefined })}
        />
        <ResetButton collection="cards" id={id} />
      </div>
    </EditorFrame>
  );
}
