import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Country } from "../../../../content/schema/country";
import { content, language, settings, t, words } from "../../../platform";
import { Button, focusFront } from "../../../ui";
import "../../../ui/kit/fields.css";
import { starsAtStake, type GuessResult } from "../rules/commands";
import { CLUES, type Round } from "../rules/world";
import "./clues.css";
import { Ranger } from "./ranger";
import { ClueArt, Stars } from "./pictures";
import type { JourneyPlay } from "./use-journey";

interface RoundProps {
  play: JourneyPlay;
  round: Round;
}

/** The name of any country on Earth, in the page's language. */
function nameOf(id: string): string {
  const name = content.value.countries.get(id)?.name;
  return name ? words(name) : (new Intl.DisplayNames(language.value, { type: "region" }).of(id) ?? id);
}

function remarkOn(outcome: GuessResult | undefined): string {
  switch (outcome?.type) {
    case "missed":
    case "repeated":
      return t(`globe.${outcome.type}`, { country: nameOf(outcome.country) });
    case "unknown":
    case "unclear":
    case "elsewhere":
      return t(`globe.${outcome.type}`);
    default:
      return t("globe.ask");
  }
}

function TypedGuess({ play: { run, outcome } }: RoundProps): JSX.Element {
  const [text, setText] = useState("");
  const send = () => text.trim() !== "" && run({ type: "guess", text });
  // A spelling that was not understood stays, to be mended.
  useLayoutEffect(() => {
    if (outcome?.type !== "unknown" && outcome?.type !== "unclear") setText("");
  }, [outcome]);
  return (
    <div class="globe-guess">
      <input
        type="text"
        class="text-field"
        aria-label={t("globe.field")}
        placeholder={t("globe.field")}
        maxLength={80}
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="go"
        data-autofocus
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          // The same press would otherwise go on to the next panel's button.
          event.preventDefault();
          send();
        }}
      />
      <Button primary onPress={() => (send(), focusFront())}>
        {t("globe.guess")}
      </Button>
    </div>
  );
}

function PickedGuess({ play: { run }, round: { choices, misses } }: RoundProps): JSX.Element {
  const first = choices.find((id) => !misses.includes(id));
  return (
    <div class="globe-choices" role="group" aria-label={t("globe.ask")}>
      {choices.map((country, index) => (
        <Button
          class="small"
          icon={misses.includes(country) ? "close" : undefined}
          disabled={misses.includes(country)}
          autoFocus={country === first}
          shortcut={`${index + 1}`}
          onPress={() => run({ type: "pick", country })}
        >
          {nameOf(country)}
        </Button>
      ))}
    </div>
  );
}

/** The clues so far, and the way to guess: by typing, or from a list. */
export function Clues({ play, round, country }: RoundProps & { country: Country }): JSX.Element {
  const { earlyReader, oneSwitch } = settings.value;
  const isListed = round.helped || earlyReader || oneSwitch;
  const isLast = round.clues === CLUES.length;
  const Guess = isListed ? PickedGuess : TypedGuess;
  const offered = round.choices.filter((id) => isListed && !round.misses.includes(id)).map(nameOf);
  const { outcome, run } = play;
  useLayoutEffect(focusFront, [outcome]);

  return (
    <>
      <Ranger
        line={remarkOn(outcome)}
        more={[words(country[CLUES[round.clues - 1]].text), ...offered]}
        pose={outcome?.type === "missed" ? "oops" : undefined}
        moment={outcome}
      />
      <ol class="globe-clues">
        {CLUES.map((clue, index) =>
          index < round.clues ? (
            <li key={clue} class="given">
              <ClueArt clue={clue} country={country} />
              <p>{words(country[clue].text)}</p>
            </li>
          ) : (
            <li>
              <ClueArt clue={clue} />
              <b>{t(`globe.clue.${clue}`)}</b>
            </li>
          ),
        )}
      </ol>
      <Guess play={play} round={round} />
      <div class="globe-ways">
        <Stars count={starsAtStake(round)} />
        {!isListed && (
          <Button class="small" icon="bulb" onPress={() => run({ type: "help" })}>
            {t("globe.help")}
          </Button>
        )}
        <Button class="small" icon={isLast ? "eye" : "next"} shortcut="n" onPress={() => run({ type: "pass" })}>
          {t(isLast ? "globe.reveal" : "globe.pass")}
        </Button>
      </div>
    </>
  );
}
