import type { JSX } from "preact";
import { t, words } from "../../../../platform";
import { Button, Named } from "../../../../ui";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import { hostOf, partyOf, placesIn } from "../../rules/fight";
import { JoinLink } from "../join-link";
import { JoinCode, Terms } from "../widgets";
import { playerIn } from "../wording";
import type { QuestProps } from "./quest-props";

/** The opening of the story, read while the party gathers. */
export function Lobby({ connection, quest, me }: QuestProps): JSX.Element {
  const { plan, fight, code, tale } = quest;
  const host = hostOf(fight)?.id ?? me;
  const hostName = playerIn(quest, host).username;
  return (
    <div class="panel quest-scroll">
      <div class="stack">
        <header class="row">
          <h1>{plan.title}</h1>
          <SpeakButton text={words(tale)} />
        </header>
        <p class="quest-tale">{words(tale)}</p>
        <Terms plan={plan} />
      </div>
      <div class="stack quest-next">
        {code && <JoinCode label={t("quests.party-code")} code={code} />}
        {code && <JoinLink id={quest.id} code={code} />}
        {code && <p role="status">{t("quests.gathered", { here: partyOf(fight).length, places: placesIn(fight) })}</p>}
        {host === me ? (
          <Button primary autoFocus icon="play" onPress={() => connection.insist("start")}>
            {t("quests.start")}
          </Button>
        ) : (
          <b class="quest-wait">
            <Named text={t("quests.host-starts", { name: hostName })} name={hostName} />
          </b>
        )}
      </div>
    </div>
  );
}
