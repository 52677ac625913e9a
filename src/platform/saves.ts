import type { SaveFault } from "../save/format";
import { GAME_FORMAT, hasProgress, saveOf, type SavedGame } from "../save/game";
import type { Snapshot } from "../save/snapshot";
import { mods } from "./content";
import { packsOwner } from "./host";
import { listRecords, openRecord } from "./records";
import { keepInTab, readInTab } from "./tab";

/** How long a game that was never rolled is left for the tab that may still have it open. */
const UNROLLED_KEPT_MS = 24 * 60 * 60 * 1000;

/** A game in storage. */
export interface StoredGame {
  id: string;
  save: SavedGame;
}

/** The saves of a device. The first game is the one that Continue opens. */
export interface Saves {
  games: StoredGame[];
  unreadable: { id: string; fault: SaveFault }[];
}

/** The place in storage of one game. Each game has its own, so a new game in another tab overwrites nothing. */
export interface Slot {
  id: string;
  /** Saves, unless another tab has played this game on since: then it writes nothing and gives false. */
  write(snapshot: Snapshot): Promise<boolean>;
}

/** The slot of a game that is not to be saved. */
export const NO_SLOT: Slot = { id: "", write: async () => true };

const recordOf = (id: string) =>
  openRecord<SavedGame | null>("game", { id, format: GAME_FORMAT, empty: null, isWork: hasProgress });

const isOwn = (id: string): boolean => id === readInTab("game");

async function readSaves(): Promise<Saves> {
  const ids = await listRecords("game");
  const all = await Promise.all(
    ids.map(async (id) => ({ id, save: await recordOf(id).load(), fault: recordOf(id).fault.peek() })),
  );
  return {
    games: all.flatMap(({ id, save, fault }) => (save && !fault ? { id, save } : [])),
    unreadable: all.flatMap(({ id, fault }) => (fault ? { id, fault } : [])),
  };
}

/** The game that this tab last had open, then the others, newest first. One that was never rolled is no more than a fallback. */
export async function listSaves(): Promise<Saves> {
  const { games, unreadable } = await readSaves();
  const rank = ({ id, save }: StoredGame) => (isOwn(id) ? 2 : Number(hasProgress(save)));
  games.sort((a, b) => rank(b) - rank(a) || b.save.savedAtMs - a.save.savedAtMs);
  return { games: games.filter(({ save }, index) => index === 0 || hasProgress(save)), unreadable };
}

function takeSlot(id: string, known: SavedGame | null): Slot {
  const record = recordOf(id);
  const packs = mods.peek().map((pack) => pack.id);
  const owner = packsOwner.peek();
  keepInTab("game", id);
  return {
    id,
    async write(snapshot) {
      const [before, next] = [known, (known = { ...saveOf(snapshot, packs, Date.now()), ...(owner && { owner }) })];
      await record.change((stored) => (stored && stored.checksum !== before?.checksum ? stored : next));
      return !record.fault.peek() && record.value.peek()?.checksum === next.checksum;
    },
  };
}

/** A place for a new game. Only games that were never rolled are cleared away. */
export async function createSlot(id: string): Promise<Slot> {
  for (const old of (await readSaves()).games) {
    const isLeft = isOwn(old.id) || old.save.savedAtMs < Date.now() - UNROLLED_KEPT_MS;
    if (isLeft && !hasProgress(old.save)) await recordOf(old.id).change((save) => (hasProgress(save) ? save : null));
  }
  return takeSlot(id, null);
}

/** A stored game as it is now, with its place, or null if it has gone or cannot be read. It becomes the newest. */
export async function openSlot(id: string): Promise<{ slot: Slot; save: SavedGame } | null> {
  const record = recordOf(id);
  const savedAtMs = Date.now();
  const save = await record.load();
  if (!save || record.fault.peek()) return null;
  void record.change((stored) => stored && { ...stored, savedAtMs });
  return { slot: takeSlot(id, save), save };
}

/** Deletes a save, even one that cannot be read. */
export const deleteSave = (id: string): Promise<void> => recordOf(id).erase();
