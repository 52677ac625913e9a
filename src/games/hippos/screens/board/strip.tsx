import type { JSX } from "preact";
import { t } from "../../../../platform";
import { Button } from "../../../../ui";
import { WordPicture } from "../pond-page";
import type { Sentence } from "../../rules/vocabulary";
import { wordOf } from "../wording";

/** What a {@link Strip} is given. */
export interface StripProps {
  sentence: Sentence;
  /** Whether Go has just been pressed with nothing to launch. The board writes that, since its voice is the child's. */
  isUnfinished: boolean;
  isNext: boolean;
  onGo(): void;
  onClear(): void;
}

/** The sentence so far, with a place for a verb and one for a thing, and the button that launches it. */
export function Strip({ sentence: { verb, thing }, isUnfinished, isNext, onGo, onClear }: StripProps): JSX.Element {
  return (
    <div class="pond-strip">
      <div class="pond-sentence" role="group" aria-label={t("hippos.sentence")}>
        {[verb, thing].map((word, place) => (
          <span key={word} class={word ? "filled" : ""}>
            {word && <WordPicture word={word} />}
            {word && <b>{wordOf(word)}</b>}
            {isUnfinished && place === 1 && <small role="alert">{t("hippos.pick-first")}</small>}
          </span>
        ))}
      </div>
      <Button primary class="pond-go" icon="play" shortcut="0" autoFocus={isNext} onPress={onGo}>
        {t("hippos.word.go")}
      </Button>
      <Button round icon="bin" label={t("hippos.word.clear")} shortcut="Backspace" onPress={onClear} />
    </div>
  );
}
