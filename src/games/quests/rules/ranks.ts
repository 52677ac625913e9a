/** The stars that each rank takes. A rank is named by the string `quests.rank.<its place in this list>`. */
const RANK_STARS = [0, 15, 50, 120, 250];

/** The rank that some stars have earned, and how far they are from it to the next. */
export function rankOf(stars: number): { rank: number; share: number; starsToGo: number } {
  const rank = RANK_STARS.findLastIndex((least) => stars >= least);
  const next = RANK_STARS.at(rank + 1);
  if (next === undefined) return { rank, share: 1, starsToGo: 0 };
  return { rank, share: (stars - RANK_STARS[rank]) / (next - RANK_STARS[rank]), starsToGo: next - stars };
}
