/** How many invalid answers a party can take. */
export const HEARTS = 5;

/** The largest party. A quest with fewer problems takes fewer, so that everybody has a turn. */
export const MOST_MEMBERS = 4;

/** Why a fight is over. All but `victory` are defeats. */
export type Ending = "victory" | "hearts" | "time" | "left";

/** One of a party. */
export interface Member {
  id: string;
  /** What was on their clock when it last stopped. */
  clockMs: number;
  isHere: boolean;
  hasLeft: boolean;
}

/** The whole state of a party's fight, as plain data. Times are milliseconds since 1970, by the server's clock. */
export interface Fight {
  /** Each problem has a `story`, read with the clock stopped, and then its `coding`. */
  phase: "gathering" | "story" | "coding" | "over";
  ending: Ending | null;
  members: Member[];
  /** Those whom the host has sent away, who cannot join again. */
  turnedAway?: string[];
  /** The enemy's full health. */
  problems: number;
  /** Whose turn each problem is. It is empty until the fight starts. */
  owners: string[];
  /** The stars of each problem that has been solved, in order. */
  stars: number[];
  hearts: number;
  /** The time that each problem puts on its owner's clock. */
  allowanceMs: number;
  isTimed: boolean;
  /** When the phase began. */
  since: number;
  /** Since when somebody has been here, waiting for the member whose turn it is. */
  waitingSince: number | null;
}

/** A fight with nobody in it yet. */
export function createFight(terms: Pick<Fight, "problems" | "allowanceMs" | "isTimed">, now: number): Fight {
  return {
    ...terms,
    phase: "gathering",
    ending: null,
    members: [],
    owners: [],
    stars: [],
    hearts: HEARTS,
    since: now,
    waitingSince: null,
  };
}

/** How many members a fight has room for. */
export function placesIn({ problems }: Pick<Fight, "problems">): number {
  return Math.min(MOST_MEMBERS, problems);
}

/** The members who have not left. */
export function partyOf({ members }: Fight): Member[] {
  return members.filter(({ hasLeft }) => !hasLeft);
}

/** Who can start the fight: the longest-standing member who is here, so that an absent one holds nobody up. */
export function hostOf(fight: Fight): Member | undefined {
  return partyOf(fight).find(({ isHere }) => isHere) ?? partyOf(fight)[0];
}

/** The member whose turn it is, while the fight is on. */
export function activeOf({ phase, members, owners, stars }: Fight): Member | undefined {
  return phase === "story" || phase === "coding" ? members.find(({ id }) => id === owners[stars.length]) : undefined;
}

/** What is on a member's clock at some time. It runs only while they are coding. */
export function clockOf(fight: Fight, member: Member, now: number): number {
  const isRunning = fight.isTimed && fight.phase === "coding" && member === activeOf(fight);
  return isRunning ? Math.max(0, member.clockMs - Math.max(0, now - fight.since)) : member.clockMs;
}

/** The stars that the whole party has won. */
export function totalStars({ stars }: Fight): number {
  return stars.reduce((sum, count) => sum + count, 0);
}
