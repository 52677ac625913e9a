/** The refusals that only Code Quests gives, each with its HTTP status. */
export const QUEST_REFUSALS = {
  "party-full": 409,
  "party-started": 409,
  /** The party belongs to a guild, and takes only its members. */
  "guild-only": 403,
  "not-your-turn": 409,
};

declare module "../../../net/refusals" {
  interface RefusalNames {
    quests: keyof typeof QUEST_REFUSALS;
  }
}
