/** The editor's looks. */
export const THEMES = ["light", "dark"] as const;

/** One of {@link THEMES}. */
export type Theme = (typeof THEMES)[number];
