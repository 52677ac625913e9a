import { t } from "../../../platform";
import { seededAvatar, type Avatar } from "../rules/cast";
import type { Plan } from "../protocol/plan";
import type { Player, QuestSummary } from "../protocol/quests";

/** How a player looks: as they chose, or until then as their id has it. */
export const lookOf = ({ id, avatar }: Player): Avatar => avatar ?? seededAvatar(id);

/** One of a quest's members, even one whose account is gone. */
export function playerIn({ players }: QuestSummary, id: string): Player {
  return players.find((player) => player.id === id) ?? { id, username: t("quests.somebody"), avatar: null };
}

/** A quest's terms in a few words each. */
export function termsOf({ topic, level, language, problems }: Plan): string[] {
  return [
    t(`quests.topic.${topic}`),
    t(`level.${level}`),
    t(`quests.language.${language}`),
    t("quests.problems", { count: problems }),
  ];
}

/** A time as minutes and seconds. */
export function timeOf(durationMs: number): string {
  const seconds = Math.ceil(durationMs / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
