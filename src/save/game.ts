import { createRandom } from "../../components/random";
import type { Format } from "./format";
import type { Snapshot } from "./snapshot";

/** A saved game. `packs` are the ids of the mods that it was played with. */
export interface SavedGame {
  /** When it was last opened or played. */
  savedAtMs: number;
  packs: string[];
  /** The account whose Workshop was in use, if a teacher was signed in. */
  owner?: string;
  snapshot: Snapshot;
  checksum: number;
}

/** A number that changes when a value is damaged. */
export function checksumOf(value: unknown): number {
  return createRandom(JSON.stringify(value) ?? "").state;
}

/** The save of a game as it stands. */
export function saveOf(snapshot: Snapshot, packs: string[], savedAtMs: number): SavedGame {
  return { savedAtMs, packs, snapshot, checksum: checksumOf(snapshot) };
}

/** How a game is stored. */
export const GAME_FORMAT: Format<SavedGame> = {
  read({ savedAtMs, packs, owner, snapshot, checksum }) {
    const isWhole =
      typeof savedAtMs === "number" &&
      Array.isArray(packs) &&
      Array.isArray(Object(snapshot).entities) &&
      checksum === checksumOf(snapshot);
    return isWhole
      ? { savedAtMs, packs, ...(typeof owner === "string" && { owner }), snapshot: snapshot as Snapshot, checksum }
      : null;
  },
};

/** Whether anybody has rolled: a token has left the start, has had a turn, or is in the middle of one. */
export function hasProgress(save: SavedGame | null): boolean {
  return Boolean(
    save?.snapshot.entities.some(
      ({ Position, Score, Waiting }) =>
        (Position?.space ?? 1) > 1 || Score?.trail.length || (Waiting && Waiting.prompt.type !== "roll"),
    ),
  );
}
