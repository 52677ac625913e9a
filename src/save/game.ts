import { createRandom } from "../../components/random";
import type { SaveFault } from "./format";
import type { Snapshot } from "./snapshot";

/** The version of the saves that this build writes. */
export const SAVE_FORMAT = 1;

/** A saved game. `packs` are the ids of the mods that it was played with. */
export interface SavedGame {
  format: typeof SAVE_FORMAT;
  savedAtMs: number;
  packs: string[];
  snapshot: Snapshot;
  checksum: number;
}

export type { SaveFault };

function checksumOf(snapshot: unknown): number {
  return createRandom(JSON.stringify(snapshot) ?? "").state;
}

/** Wraps a snapshot for storage. */
export function sealSave(snapshot: Snapshot, packs: string[], savedAtMs: number): SavedGame {
  return { format: SAVE_FORMAT, savedAtMs, packs, snapshot, checksum: checksumOf(snapshot) };
}

/** Reads a stored value as a save. When the format changes, older ones are stepped up here, one version at a time. */
export function readSave(stored: unknown): SavedGame | SaveFault {
  const { format, savedAtMs, packs, snapshot, checksum } = (stored ?? {}) as Partial<Record<keyof SavedGame, unknown>>;
  if (typeof format === "number" && format > SAVE_FORMAT) return "newer";
  const isWhole =
    format === SAVE_FORMAT &&
    typeof savedAtMs === "number" &&
    Array.isArray(packs) &&
    Array.isArray((snapshot as Partial<Snapshot> | null)?.entities) &&
    checksum === checksumOf(snapshot);
  return isWhole ? (stored as SavedGame) : "damaged";
}
