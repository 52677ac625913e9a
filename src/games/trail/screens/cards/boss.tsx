import type { JSX } from "preact";
import { content, t, words } from "../../../../platform";
import type { OpenPrompt } from "../session/game-session";
import { Button, Icon, Model, spotName } from "../../../../ui";
import { consequenceOf } from "./consequence";
import { Frame, type CardProps } from "./frame";
import { Reasons, shownAnswers, spokenReasons } from "../../../../ui/card/reasons";
import { LOOKS, wordingOf } from "../../../../ui/card/wording";

/** What a mod's boss looks like if it names no model. */
const PLAIN_BOSS = "smog-sprite";

/** A boss, large, with a crown for each question that it has left. */
export function BossArt(props: { spot: string; pose?: string; fight?: OpenPrompt["fight"] }): JSX.Element {
  const { spot, pose, fight } = props;
  const model = content.value.spots.get(spot)?.model;
  const lost = fight ? Math.max(0, fight.asked - (pose === "hit" ? 0 : 1)) : 0;
  return (
    <div class={`boss-art ${pose ?? ""}`} aria-hidden="true">
      <Model model={model ?? PLAIN_BOSS} pose={pose} scale={model ? 2 : 5} outline={3} />
      {fight && (
        <p class="crowns">
          {Array.from({ length: fight.questions }, (_, index) => (
            <span class={index < fight.questions - lost ? "" : "lost"}>
              <Icon name={index < fight.questions - lost ? "crown" : "check"} />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/** A boss's challenge. There is no way past it but the fight. */
export function BossIntroCard({ session, prompt: { spot, rematch }, fight }: CardProps<"boss-intro">): JSX.Element {
  const taunt = words(content.value.spots.get(spot)?.taunt);
  const rule = t(rematch ? "boss.rematch-rule" : "boss.rule", { count: fight?.questions ?? 0 });
  const footer = (
    <Button primary autoFocus onPress={() => session.send({ type: "continue" })}>
      {t("boss.ready")}
    </Button>
  );
  return (
    <Frame
      {...{ session, footer }}
      look={LOOKS.boss}
      title={spotName(spot)}
      speech={[taunt, rule]}
      picture={<BossArt {...{ spot, fight }} pose="gloat" />}
    >
      {taunt && <q class="bubble">{taunt}</q>}
      <p class="lead">{rule}</p>
    </Frame>
  );
}

/** How a fight ended, and only now the right answer to the question that was missed. */
export function BossReviewCard({ session, prompt, outcome }: CardProps<"boss-review">): JSX.Element {
  const { spot, won, answers } = prompt;
  const title = t(won ? "boss.won" : "boss.lost", { boss: spotName(spot) });
  const farewell = won && words(content.value.spots.get(spot)?.farewell);
  const consequence = outcome ? consequenceOf(prompt, outcome, t) : "";
  const reviewed = answers
    .filter(({ correct }) => !correct)
    .map((answer) => {
      const wording = wordingOf(answer);
      return { text: wording.text, shown: shownAnswers(wording, answer.picked) };
    });
  const speech = [farewell, consequence, ...reviewed.flatMap(({ text, shown }) => [text, ...spokenReasons(shown)])];
  return (
    <Frame
      {...{ session, title, speech }}
      isTurned
      look={won ? { tone: "green", icon: "crown" } : LOOKS.boss}
      picture={<BossArt spot={spot} pose={won ? "beaten" : "gloat"} />}
    >
      {farewell && <q class="bubble">{farewell}</q>}
      <p class="consequence">{consequence}</p>
      {reviewed.map(({ text, shown }) => (
        <>
          <p class="asked">{text}</p>
          <Reasons answers={shown} />
        </>
      ))}
    </Frame>
  );
}
