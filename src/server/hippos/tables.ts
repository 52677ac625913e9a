export const HIPPO_TABLES: readonly string[] = [];
