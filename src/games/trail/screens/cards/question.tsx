import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { activePlayer } from "../../../../../systems/board/displayed";
import { announce, content, settings, t } from "../../../../platform";
import type { GameSession } from "../session/game-session";
import { Tip } from "../hud/tips";
import { Button, focusFront, Icon } from "../../../../ui";
import { BossArt } from "./boss";
import { AnswerButton } from "../../../../ui/card/card";
import { Frame, type CardProps } from "./frame";
import { QuestionArt, ReadingSign } from "./question-art";
import { LOOKS, wordingOf } from "../../../../ui/card/wording";

/** The Sensor of a character who has one. Spent, it stays in view, greyed. */
function SensorButton({ session, revealed }: { session: GameSession; revealed: boolean }): JSX.Element | null {
  const { character, charges } = activePlayer(session.displayed.value);
  if (!content.value.characters.get(character)?.abilities.some(({ perk }) => perk.type === "sensor")) return null;
  return (
    <Button
      class="sensor"
      icon="eye"
      shortcut="s"
      disabled={charges === 0 || revealed}
      onPress={() => session.send({ type: "sensor" })}
    >
      {t("card.sensor")} <small>{t("card.sensor-left", { count: charges })}</small>
    </Button>
  );
}

/** A question: pick an answer, then confirm it. No answer has the focus at first, so a run of Enter presses stops here. */
export function QuestionCard({ session, prompt: { question, revealed }, fight }: CardProps<"question">): JSX.Element {
  const { text, answers } = wordingOf(question);
  const options = question.options.map((index) => answers[index]);
  const key = options.findIndex(({ correct }) => correct);
  const [picked, setPicked] = useState(revealed ? key : null);
  const [isNudged, setIsNudged] = useState(false);
  useLayoutEffect(focusFront, []);
  const nudge = t("card.pick-first", { last: options.length });
  const title = fight
    ? t("card.boss-question", { number: fight.asked, count: fight.questions })
    : t(`card.title.${question.occasion}`);
  const speech = [
    text,
    ...options.map((option, index) => `${index + 1}: ${option.text}`),
    revealed && t("card.sensor-says", { answer: options[key].text }),
  ];

  function onKeyDown({ key, target, currentTarget }: KeyboardEvent): void {
    if (key !== "Enter" || target !== currentTarget || isNudged || settings.value.oneSwitch) return;
    setIsNudged(true);
    announce(nudge);
  }

  const footer = (
    <>
      <SensorButton session={session} revealed={revealed} />
      <Button
        key={picked}
        primary
        autoFocus={picked !== null}
        disabled={picked === null}
        onPress={() => picked !== null && session.send({ type: "answer", option: picked })}
      >
        {isNudged && picked === null ? nudge : t("card.check")}
      </Button>
    </>
  );
  const picture = fight ? (
    <BossArt spot={fight.spot} pose={session.bossPose.value} fight={fight} />
  ) : (
    <QuestionArt question={question} />
  );
  return (
    <Frame {...{ session, title, speech, footer, picture }} look={LOOKS[question.occasion]} isTurned={revealed}>
      {question.reading && <ReadingSign {...question.reading} />}
      <p class="lead">{text}</p>
      <div
        class="answers"
        role="group"
        aria-label={t("card.answers")}
        tabIndex={-1}
        data-autofocus={picked === null || undefined}
        onKeyDown={onKeyDown}
      >
        {options.map((option, index) => (
          <AnswerButton
            number={index + 1}
            selected={picked === index}
            shortcut={`${index + 1}`}
            onPress={() => setPicked(index)}
          >
            <span>{option.text}</span>
            {revealed && option.correct && (
              <span class="sensed" role="img" aria-label={t("card.sensor")}>
                <Icon name="eye" />
              </span>
            )}
          </AnswerButton>
        ))}
      </div>
      {!fight && (
        <Tip ids={question.occasion === "air-check" ? ["aqhi"] : question.occasion === "quiz" ? ["question"] : []} />
      )}
    </Frame>
  );
}
