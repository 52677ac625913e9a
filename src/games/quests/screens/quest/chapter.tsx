import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce, t, words } from "../../../../platform";
import { Button, Named } from "../../../../ui";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import { activeOf } from "../../rules/fight";
import { RUNNERS } from "../../sandbox/run-code";
import { playerIn } from "../wording";
import type { QuestProps } from "./quest-props";

/** A friend who answers or leaves can end a problem in mid-word, and the next key must not start this player's clock. */
const SETTLING_MS = 2000;

/** What a {@link Chapter} is given. Its children tell how the last problem went. */
export interface ChapterProps extends QuestProps {
  /** Whether this player was last in the editor on another's turn. */
  wasHelping: boolean;
  children: ComponentChildren;
}

/** The passage that leads up to a problem, read with the clocks stopped. */
export function Chapter({ connection, quest, me, wasHelping, children }: ChapterProps): JSX.Element {
  const { fight } = quest;
  const tale = words(quest.tale);
  const active = activeOf(fight);
  const name = playerIn(quest, active?.id ?? me).username;
  useEffect(() => announce(tale), [tale]);
  const [isSettled, setSettled] = useState(!wasHelping);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  /** No clock starts before the code could be run. */
  async function open(): Promise<void> {
    if (!fight.isTimed || (await RUNNERS[quest.plan.language].warm())) await connection.insist("open");
  }
  return (
    <div class="panel quest-scroll">
      {children}
      <div class="stack">
        <header class="row">
          <h1>{t("quests.chapter", { number: fight.stars.length + 1, problems: fight.problems })}</h1>
          <SpeakButton text={tale} />
        </header>
        <p class="quest-tale">{tale}</p>
      </div>
      <div class="stack quest-next">
        {active?.id === me ? (
          <>
            <Button primary autoFocus={isSettled} icon="play" onPress={open}>
              {t("quests.ready")}
            </Button>
            {fight.isTimed && <p class="aside">{t("quests.ready-hint")}</p>}
          </>
        ) : (
          <b class="quest-wait">
            <Named text={t(active?.isHere ? "quests.getting-ready" : "quests.waiting-for", { name })} name={name} />
          </b>
        )}
      </div>
    </div>
  );
}
