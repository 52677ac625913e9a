import { query } from "bitecs";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { content, t } from "../../../../platform";
import { Button, ConfirmDialog } from "../../../../ui";
import { CardPicture } from "../../../../ui/kit/card-picture";
import { Frame, type CardProps } from "./frame";
import { LOOKS } from "../../../../ui/card/wording";

/** A full cup. The break is the obvious way on; alone, a player may also start over, once they have been asked twice. */
export function ShelterCard({ session }: CardProps<"shelter">): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const { Sheltering } = session.world.components;
  // A small deck may hold fewer questions than the rules ask for.
  const [count] = useState(() => Sheltering.questions[query(session.world, [Sheltering])[0]].length);
  const { leaveWith } = content.value.rules.shelter;
  const lines = [t("shelter.lead"), t("shelter.rule", { count, total: leaveWith })];
  const footer = (
    <>
      {session.displayed.value.players.length === 1 && (
        <Button onPress={() => setIsAsking(true)}>{t("shelter.new-game")}</Button>
      )}
      <Button primary autoFocus shortcut="1" onPress={() => session.send({ type: "continue" })}>
        {t("shelter.rest")}
      </Button>
    </>
  );
  return (
    <>
      <Frame
        {...{ session, footer }}
        look={LOOKS.shelter}
        title={t("shelter.title")}
        speech={lines}
        picture={<CardPicture picture="shelter" />}
      >
        <p class="lead">{lines[0]}</p>
        <p class="why">{lines[1]}</p>
      </Frame>
      {isAsking && (
        <ConfirmDialog
          name="confirm"
          title={t("shelter.sure")}
          decline={t("shelter.keep")}
          confirm={{ text: t("shelter.start-over"), onPress: () => session.context.close(true) }}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
