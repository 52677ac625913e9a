import { byStanding } from "../../../../systems/results";
import type { Placing } from "../protocol/report";
import type { Pupil } from "../../../classroom/protocol/rooms";
import type { GameSeat } from "./schema";

/** Orders pupils by nickname, the same way on every machine. */
export function byNickname(a: { nickname: string }, b: { nickname: string }): number {
  return a.nickname.localeCompare(b.nickname, "en", { numeric: true });
}

const isOwnFinish = ({ isFinished, ownMoves, standInMoves }: GameSeat): boolean =>
  isFinished && ownMoves >= standInMoves;

/** Each admitted pupil's best finished game, best first, and those who finished none. */
export function leaderboardOf(
  pupils: readonly Pupil[],
  games: readonly { players: readonly GameSeat[] }[],
): { placings: Placing[]; unfinished: { pupil: string; nickname: string }[] } {
  const finishes = games.flatMap(({ players }) => players.filter(isOwnFinish)).sort(byStanding);
  const entrants = pupils
    .filter(({ isRemoved }) => !isRemoved)
    .sort(byNickname)
    .map(({ id, nickname }) => ({ pupil: id, nickname, own: finishes.filter(({ pupil }) => pupil === id) }));
  const bests = entrants
    .filter(({ own }) => own.length > 0)
    .map(({ own, ...who }) => ({
      ...who,
      character: own[0].character,
      pompoms: own[0].pompoms,
      stars: own[0].stars,
      games: own.length,
    }))
    .sort(byStanding);
  return {
    placings: bests.map((best) => ({ place: 1 + bests.findIndex((other) => byStanding(best, other) === 0), ...best })),
    unfinished: entrants.filter(({ own }) => own.length === 0).map(({ pupil, nickname }) => ({ pupil, nickname })),
  };
}
