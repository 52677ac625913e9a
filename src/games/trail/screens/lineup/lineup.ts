import type { World } from "../../../../../components/world";
import { LEVELS } from "../../../../../content/vocabulary";
import { playersOf } from "../../../../../systems/standing";
import { content, settings } from "../../../../platform";
import { takeSnapshot } from "../../../../save/snapshot";
import { addSeat, type Seat } from "./seats";

/** Where and when a game is played. */
export interface Trip {
  board: string;
  season: string;
}

/** Who is about to play, and where. With no `trip`, it is the usual one. */
export interface Lineup {
  seats: Seat[];
  trip?: Trip;
}

/** The solo setup and the shared one as they were left, each with the device's Early Reader setting of that time. */
const left = new Map<boolean, Lineup & { earlyReader: boolean }>();

/** Remembers a setup until its game starts, or with null forgets it. */
export function keepLineup(together: boolean, lineup: Lineup | null): void {
  if (lineup) left.set(together, { ...lineup, earlyReader: settings.peek().earlyReader });
  else left.delete(together);
}

/** The setup that was left, less whatever a pack has taken away since, or else a new one. */
export function openLineup(together: boolean): Lineup {
  const { characters, boards, seasons } = content.peek();
  const { earlyReader } = settings.peek();
  const { seats = [], trip, earlyReader: before } = left.get(together) ?? {};
  const kept = seats
    .filter(({ character }) => characters.has(character))
    .map((seat) => (seat.isBot || before === earlyReader ? seat : { ...seat, earlyReader }));
  return {
    seats: kept.some(({ isBot }) => !isBot) ? kept : addSeat(content.peek(), [], false, earlyReader),
    trip: trip && boards.has(trip.board) && seasons.has(trip.season) ? trip : undefined,
  };
}

/** The players and the trip of a game, to play it again. */
export function lineupOf(world: World): Lineup {
  const seats = playersOf(world).map(({ character, name, pick, earlyReader, bot }) => {
    const skill = LEVELS.find((level) => world.content.rules.bots[level] === bot) ?? "medium";
    return { character, name, earlyReader, isBot: bot !== null, difficulty: bot === null ? pick : skill };
  });
  const [trip] = takeSnapshot(world).entities.flatMap(({ Match }) =>
    Match ? { board: Match.board, season: Match.season } : [],
  );
  return { seats, trip };
}
