import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { inLanguage, type Text } from "../../content/text";
import { language, t } from "../platform";
import { Button, type FieldProps } from "../ui";
import { isBehind, LONGEST_TEXT, ownWords, tidyText, withWords } from "./texts";
import "./outdated.css";

/**
 * A box for one language of a text. While it is empty, it shows the words that would stand in. Outdated words stay in
 * it, beside the new original, until they are changed or found to be right.
 */
export function TextField(
  props: Omit<FieldProps<Text>, "value"> & { value?: Text; language: string; isQuiet?: boolean; autoFocus?: boolean },
): JSX.Element {
  const { label, value, language, isQuiet, autoFocus, onChange } = props;
  const [box, noteId] = [useRef<HTMLTextAreaElement>(null), useId()];
  const standIn = inLanguage(tidyText(value), language);
  const isOutdated = isBehind(value, language);
  const write = (words: string) => onChange(withWords(value, language, words));
  return (
    <>
      <label class={isOutdated ? "workshop-field outdated" : "workshop-field"}>
        <b class={isQuiet ? "unseen" : ""}>{label}</b>
        <textarea
          ref={box}
          class="text-field"
          rows={1}
          lang={language}
          maxLength={LONGEST_TEXT}
          data-autofocus={autoFocus || undefined}
          aria-describedby={isOutdated ? noteId : undefined}
          value={ownWords(value, language)}
          placeholder={standIn || (isQuiet ? label : "")}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </label>
      {isOutdated && (
        <div class="workshop-row outdated-note">
          <p id={noteId}>{t("workshop.outdated.text", { words: standIn })}</p>
          <Button class="small" icon="check" onPress={() => (write(ownWords(value, language)), box.current?.focus())}>
            {t("workshop.outdated.keep")}
          </Button>
        </div>
      )}
    </>
  );
}

/** A name that is saved as it is typed. While its box is empty, the last name stands. */
export function NameField(props: FieldProps<Text> & { isQuiet?: boolean; autoFocus?: boolean }): JSX.Element {
  const [typed, setTyped] = useState<Text>();
  function write(text: Text): void {
    setTyped(text);
    const words = ownWords(text, language.value);
    if (words.trim() !== "") props.onChange(tidyText(withWords(props.value, language.value, words)));
  }
  return (
    <div class="name-field" onFocusOut={() => setTyped(undefined)}>
      <TextField {...props} value={typed ?? props.value} language={language.value} onChange={write} />
    </div>
  );
}
