import type { RouteLevel } from "../schema/route";
import { arcsOf, placesOf, stockOf, warpsFrom } from "./chart";
import { FUELS, isAmong, PICKUPS, QUESTIONS, type Fuel, type Question } from "../route-vocabulary";

/** The answer to a power-up: a colour, the place of a planet, or null for "no, thanks". */
export type Choice = Fuel | number | null;

/** A moment of a flight, as the solver sees it. */
export interface Position {
  at: number;
  /** One bit for each planet whose pickup has been taken or whose smog has been blown away. */
  taken: number;
  /** Cells that are in the bar already, and must burn first. */
  queued: readonly Fuel[];
  /** How many more cells may be added, in all and of each of {@link FUELS}. */
  room: number;
  stock: readonly number[];
  asks?: Question;
}

/** One step on from a position: the cell that it adds to the bar, the choice that it makes, and whether it flies. */
export interface SolverStep {
  to: Position;
  isHop: boolean;
  cell?: Fuel;
  choice?: Choice;
}

/** A level as a machine to search. */
export interface Machine {
  /** The probe on a planet, about to leave with a bar that begins with some cells. */
  launch(at: number, taken: number, bar: readonly Fuel[]): Position;
  movesFrom(position: Position): SolverStep[];
  isWon(position: Position): boolean;
  /** How many of the planets with a feature are among those taken. */
  count(taken: number, feature: "star" | "sample"): number;
}

/** Some places as the bits of {@link Position.taken}. */
export const bitsOf = (places: readonly number[]): number => places.reduce((bits, place) => bits | (1 << place), 0);

const countBits = (bits: number): number => (bits === 0 ? 0 : 1 + countBits(bits & (bits - 1)));

/** Reads a level's rules of flight into a machine. */
export function createMachine(level: RouteLevel): Machine {
  const { planets, cells, sealed } = level;
  const exits = planets.map(() => new Map<Fuel, number>());
  for (const { from, to, fuel } of arcsOf(level)) exits[from].set(fuel, to);
  const [star, sample, blower, smog] = (["star", "sample", "blower", "smog"] as const).map((feature) =>
    bitsOf(placesOf(level, feature)),
  );
  const warps = new Map(placesOf(level, "warp").map((place) => [place, warpsFrom(level, place)]));

  function launch(at: number, taken: number, bar: readonly Fuel[]): Position {
    const room = cells - bar.length;
    const left = (fuel: Fuel) => stockOf(level, fuel) - bar.filter((cell) => cell === fuel).length;
    return { at, taken, queued: bar, room, stock: FUELS.map((fuel) => Math.min(room, left(fuel))) };
  }

  function land(position: Position, at: number): Position {
    const { has } = planets[at];
    if (has === "dock") return launch(at, position.taken, []);
    if (!isAmong(PICKUPS, has) || position.taken & (1 << at)) return { ...position, at };
    return { ...position, at, taken: position.taken | (1 << at), asks: isAmong(QUESTIONS, has) ? has : undefined };
  }

  function fly(position: Position, fuel: Fuel): Position | undefined {
    let { at, taken } = position;
    // A ring of cleared smog has no planet to stop on, hence the count.
    for (let skips = 0; skips < planets.length; skips++) {
      at = exits[at].get(fuel) ?? -1;
      if (at < 0) return;
      if (planets[at].has !== "smog") return land({ ...position, taken }, at);
      taken |= 1 << at;
      if (countBits(taken & smog) > countBits(taken & blower)) return;
    }
  }

  /** Takes the first cell of a colour out of the bar, or else out of those that could still be added. */
  function spend(position: Position, fuel: Fuel): Omit<SolverStep, "isHop"> | undefined {
    const slot = position.queued.indexOf(fuel);
    if (slot >= 0) return { to: { ...position, queued: position.queued.filter((_, other) => other !== slot) } };
    const colour = FUELS.indexOf(fuel);
    if (position.stock[colour] <= 0) return;
    const room = position.room - 1;
    const stock = position.stock.map((left, other) => Math.min(room, left - Number(other === colour)));
    return { to: { ...position, room, stock }, cell: fuel };
  }

  function answers(asks: Question, from: Position): Partial<SolverStep>[] {
    if (asks === "spare") return FUELS.map((choice) => ({ choice, to: fly(from, choice), isHop: true }));
    if (asks === "eject") return FUELS.map((choice) => ({ choice, ...spend(from, choice), isHop: false }));
    return (warps.get(from.at) ?? []).map((choice) => ({ choice, to: land(from, choice), isHop: true }));
  }

  function burn(position: Position, fuel: Fuel): Partial<SolverStep> {
    const spent = spend(position, fuel);
    return { cell: spent?.cell, to: spent && fly(spent.to, fuel), isHop: true };
  }

  return {
    launch,
    movesFrom({ asks, ...from }) {
      const moves = asks
        ? [{ to: from, isHop: false, choice: null }, ...answers(asks, from)]
        : (from.queued.length > 0 ? [from.queued[0]] : FUELS).map((fuel) => burn(from, fuel));
      return moves.filter((move): move is SolverStep => move.to !== undefined);
    },
    isWon: ({ at, taken, queued, room }) =>
      planets[at].has === "goal" && (taken & star) === star && (!sealed || queued.length + room === 0),
    count: (taken, feature) => countBits(taken & (feature === "star" ? star : sample)),
  };
}
