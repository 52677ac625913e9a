import type { JSX } from "preact";
import { ask } from "../../../net/client";
import { listOf, t } from "../../../platform";
import { moveTo } from "../../../ui/fragment";
import { Button } from "../../../ui";
import { Trouble } from "../../../ui/kit/trouble";
import { useAction } from "../../../ui/requests";
import { QUEST_ROUTES, type QuestSummary } from "../protocol/quests";
import { partyOf, placesIn, totalStars, type Fight } from "../rules/fight";
import { Poster, StarCount } from "./widgets";
import { playerIn } from "./wording";
import "./quest-list.css";

function stateOf({ phase, ending }: Fight): string {
  if (ending) return ending === "victory" ? "won" : "lost";
  return phase === "gathering" ? "gathering" : "playing";
}

function Entry({ quest, me }: { quest: QuestSummary; me: string }): JSX.Element {
  const { id, plan, fight, code } = quest;
  const { refused, run } = useAction();
  const state = stateOf(fight);
  const party = partyOf(fight).map((member) => member.id);
  const isMine = party.includes(me);
  const canJoin = code !== null && state === "gathering" && party.length < placesIn(fight);
  const way = t(isMine ? (fight.ending ? "quests.look-back" : "kit.continue") : "quests.join-go");
  const open = () => moveTo({ quest: id });
  const enter = () => (isMine || !code ? open() : run(ask(QUEST_ROUTES.join, { code }), open));
  return (
    <li>
      <Poster {...plan} size={110} />
      <div>
        <h3>{plan.title}</h3>
        <p class="aside" translate={false}>
          {listOf(party.map((member) => playerIn(quest, member).username))}
        </p>
        <Trouble refused={refused} />
      </div>
      <b class="quest-state" data-state={state}>
        {t(`quests.state.${state}`, { solved: fight.stars.length, problems: fight.problems })}
      </b>
      {fight.stars.length > 0 && <StarCount count={totalStars(fight)} />}
      {(isMine || canJoin) && (
        <Button class="small" label={t("quests.picked", { label: way, name: plan.title })} onPress={enter}>
          {way}
        </Button>
      )}
    </li>
  );
}

/** Quests and how each stands, with the way into any that the player is in or can join. */
export function QuestList(props: { quests: QuestSummary[]; me: string; whenEmpty: string }): JSX.Element {
  if (props.quests.length === 0) return <p class="aside">{props.whenEmpty}</p>;
  return (
    <ul class="quest-list">
      {props.quests.map((quest) => (
        <Entry key={quest.id} quest={quest} me={props.me} />
      ))}
    </ul>
  );
}
