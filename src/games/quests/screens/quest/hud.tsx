import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce, t } from "../../../../platform";
import { Button } from "../../../../ui";
import { MuteButton } from "../../../../ui/kit/mute-button";
import { enemyKey } from "../../rules/cast";
import { activeOf, clockOf, HEARTS, hostOf, partyOf, type Member } from "../../rules/fight";
import { HealthBar } from "../battle";
import { playerIn, timeOf } from "../wording";
import { useTimed, type QuestProps } from "./quest-props";
import { Face } from "../widgets";
import "./hud.css";

const LOW_SECONDS = 60;

/** What is on a member's clock. With the clocks off, or before they are set, there is none. */
export function Clock({ connection, quest, member }: QuestProps & { member: Member }): JSX.Element | null {
  const { fight } = quest;
  const seconds = useTimed(connection, (now) => Math.ceil(clockOf(fight, member, now) / 1000));
  if (!fight.isTimed || fight.phase === "gathering") return null;
  const isLow = seconds <= LOW_SECONDS && member === activeOf(fight);
  const label = t("quests.clock-of", { name: playerIn(quest, member.id).username });
  return (
    <b class={`quest-clock ${isLow ? "low" : ""}`} role="timer" aria-label={label}>
      {timeOf(seconds * 1000)}
    </b>
  );
}

function Seat(props: QuestProps & { member: Member }): JSX.Element {
  const { connection, quest, me, member } = props;
  const { fight } = quest;
  const player = playerIn(quest, member.id);
  const isActive = member === activeOf(fight);
  const canTurnAway = fight.phase === "gathering" && hostOf(fight)?.id === me && member.id !== me;
  const note = !member.isHere && !fight.ending ? "away" : isActive && (member.id === me ? "your-turn" : "their-turn");
  return (
    <li class={isActive ? "active" : ""}>
      <Face player={player} size={34} />
      <span>
        <b translate={false}>{player.username}</b>
        {note && <small>{t(`quests.${note}`)}</small>}
      </span>
      <Clock {...props} />
      {canTurnAway && (
        <Button
          round
          icon="close"
          label={t("quests.remove-named", { name: player.username })}
          onPress={() => connection.insist("turn-away", { member: member.id })}
        />
      )}
    </li>
  );
}

/** The party's corner: the way out, its health, and each member with their clock. */
export function PartySide({ onBack, ...playing }: QuestProps & { onBack(): void }): JSX.Element {
  const { connection, quest } = playing;
  const { fight } = quest;
  const active = fight.isTimed ? activeOf(fight) : undefined;
  const isLow = useTimed(
    connection,
    (now) => active !== undefined && clockOf(fight, active, now) <= LOW_SECONDS * 1000,
  );
  useEffect(() => announce(isLow ? t("quests.time-low") : ""), [isLow]);
  const name = quest.code ? t("quests.party") : playerIn(quest, playing.me).username;
  return (
    <div class="quest-side">
      <div class="quest-gauge">
        <Button round icon="back" label={t("kit.back")} shortcut="Escape" onPress={onBack} />
        <HealthBar side="party" name={name} health={fight.hearts} most={HEARTS} />
      </div>
      <ul class="quest-seats">
        {partyOf(fight).map((member) => (
          <Seat key={member.id} {...playing} member={member} />
        ))}
      </ul>
    </div>
  );
}

/** The enemy's corner: its health, the sound, and word of a lost connection. */
export function EnemySide({ connection, quest: { plan, fight } }: QuestProps): JSX.Element {
  const health = fight.problems - fight.stars.length;
  return (
    <div class="quest-side">
      <div class="quest-gauge">
        <HealthBar side="enemy" name={t(enemyKey(plan.enemy))} health={health} most={fight.problems} />
        <MuteButton />
      </div>
      <div role="status">{!connection.isOnline.value && <p class="trouble">{t("quests.offline")}</p>}</div>
    </div>
  );
}
