import { fragment, moveTo } from "../../../ui/fragment";

/** Where a player is, as the address's fragment has it. With nothing set, it is the camp. */
export interface QuestAddress {
  invitation?: string;
  /** `plan` is the quest form, and `assign` is the same form for setting a guild a quest. */
  view?: "avatar" | "plan" | "assign";
  quest?: string;
  guild?: string;
  /** The code and the key in a link to join. */
  join?: string;
  key?: string;
}

/** Where the player is now. */
export const questAddress = (): QuestAddress => fragment.value;

/** Goes to a guild's page, or without one to the camp. */
export const goHome = (guild?: string | null): void => moveTo({ guild: guild ?? undefined });
