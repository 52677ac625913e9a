import type { Content, Entry } from "./content";
import { markOutdated, outdatedIn } from "./outdated";
import type { Board } from "./schema/board";
import type { Pack } from "./schema/pack";

/** The collections that the Workshop changes. */
export const EDITABLE = ["cards", "spots", "boards", "cities"] as const;
/** One of {@link EDITABLE}. */
export type Editable = (typeof EDITABLE)[number];

/** Makes one entry what it says. With no `entry`, it goes back to the original, or goes away if there is none. */
export interface Edit<Name extends Editable = Editable> {
  collection: Name;
  id: string;
  entry: Entry<Name> | undefined;
}

/** Whether two pieces of JSON say the same, whatever the order of their fields. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || a === b) return a === b;
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).every((key) => isSame(left[key], right[key]));
}

/** Whether a board is its original with other spots. Those are kept as placements, so other packs' spots show through. */
function hasOnlyNewSpots(board: Board, original: Board | undefined): original is Board {
  return board.spaces.length === original?.spaces.length && isSame({ ...board, spaces: original.spaces }, original);
}

/** An edited entry holds all of its languages itself, and a table's older words would override them. */
function withoutEntries(translations: NonNullable<Pack["translations"]>, edits: readonly Edit[]): Pack["translations"] {
  const edited = new Set(edits.map(({ collection, id }) => `${collection}.${id}`));
  const isKept = ([key]: [string, string]) => !edited.has(key.split(".", 2).join("."));
  const tables = Object.entries(translations).map(([tag, table]) => [
    tag,
    Object.fromEntries(Object.entries(table).filter(isKept)),
  ]);
  return Object.fromEntries(tables);
}

/** An edit's outdated words are marked already. One that looks to have more has been read and found right. */
function proofreadAfter({ proofread }: Pack, edits: readonly Edit[], originals: Content): string[] {
  const keys = new Set(proofread);
  for (const { collection, id, entry } of edits) {
    const marked = markOutdated(entry, [originals[collection].get(id)]);
    keys[outdatedIn(marked).length > outdatedIn(entry).length ? "add" : "delete"](`${collection}.${id}`);
  }
  return [...keys];
}

/** The Workshop's pack after some edits. It holds only what differs from the `originals`, which lie under it. */
export function applyEdits(pack: Pack, edits: readonly Edit[], originals: Content): Pack {
  const lists = new Map<Editable, Map<string, Entry<Editable>>>();
  let place = pack.place ?? [];
  for (const { collection, id, entry } of edits) {
    const list = lists.get(collection) ?? new Map((pack[collection] ?? []).map((kept) => [kept.id, kept]));
    lists.set(collection, list);
    if (entry && !isSame(entry, originals[collection].get(id))) list.set(id, entry);
    else list.delete(id);
    if (collection !== "boards") continue;

    const original = originals.boards.get(id);
    place = place.filter(({ board }) => board !== id);
    if (!entry || !("spaces" in entry) || !hasOnlyNewSpots(entry, original)) continue;
    list.delete(id);
    entry.spaces.forEach((spot, index) => {
      if (spot !== original.spaces[index]) place.push({ board: id, space: index + 1, spot });
    });
  }
  const changed = Object.fromEntries([...lists].map(([collection, list]) => [collection, [...list.values()]]));
  const translations = pack.translations && { translations: withoutEntries(pack.translations, edits) };
  const proofread = proofreadAfter(pack, edits, originals);
  const fields = Object.entries({ ...pack, ...changed, ...translations, place, proofread });
  return Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value) || value.length > 0)) as Pack;
}

/** The edits that would put back what some edits are about to change. */
export function undoingOf(edits: readonly Edit[], before: Content): Edit[] {
  return edits.map(({ collection, id }) => ({ collection, id, entry: before[collection].get(id) }));
}
