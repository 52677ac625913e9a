/** The inhabited continents, in the order of the passport's pages. */
export const CONTINENTS = ["north-america", "south-america", "europe", "africa", "asia", "oceania"] as const;

/** One of {@link CONTINENTS}. */
export type Continent = (typeof CONTINENTS)[number];
