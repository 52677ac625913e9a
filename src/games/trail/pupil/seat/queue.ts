import type { Command } from "../../../../../systems/commands";
import type { Snapshot } from "../../../../save/snapshot";
import type { GameView } from "../../protocol/games";

/** A class game that runs on this device. The server has its first `from` commands, and `queue` leads on to `snapshot`. */
export interface DeviceGame {
  id: string;
  /** The pupil in each seat, or null for a bot. */
  pupils: (string | null)[];
  snapshot: Snapshot;
  from: number;
  queue: Command[];
}

/** A game without the commands that the server says it has. */
export function acknowledge(game: DeviceGame, commands: number): DeviceGame {
  const taken = Math.min(game.queue.length, Math.max(0, commands - game.from));
  return { ...game, from: game.from + taken, queue: game.queue.slice(taken) };
}

/** Whether the server's copy of a game is one that the device's own has passed through since its last acknowledgement. */
export function follows(game: DeviceGame | null, { id, commands }: GameView): boolean {
  return game?.id === id && commands >= game.from && commands <= game.from + game.queue.length;
}

/** The server's copy of a game to go on from, or null if the game is not one that a device runs. */
export function copyOf(view: GameView | null): DeviceGame | null {
  if (view?.kind !== "device" || !view.snapshot) return null;
  const { id, players, snapshot, commands } = view;
  return { id, pupils: players.map(({ pupil }) => pupil), snapshot, from: commands, queue: [] };
}
