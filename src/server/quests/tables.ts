export const QUEST_TABLES: readonly string[] = [];
