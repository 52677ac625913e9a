import type { Format } from "../../save/format";

/** The highest score in each game, with Relaxed rounds counted apart. */
export type Bests = Readonly<Record<string, number>>;

/** The name under which a game's best is kept. */
export function bestKey(id: string, relaxed: boolean): string {
  return relaxed ? `${id}/relaxed` : id;
}

/** How bests are stored. A damaged score spoils no other. */
export const BESTS_FORMAT: Format<Bests> = {
  read: ({ scores }) =>
    scores && typeof scores === "object"
      ? Object.fromEntries(Object.entries(scores).filter(([, score]) => Number.isSafeInteger(score)))
      : null,
  write: (scores) => ({ scores }),
};
