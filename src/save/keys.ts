/** The key of everything that a device stores. One that ends in a colon is followed by an id. */
const KEYS = {
  settings: "settings",
  history: "history",
  game: "game:",
  arcade: "arcade",
  packs: "packs:",
  sheetColumns: "sheet-columns",
  globe: "globe",
  hippos: "hippos",
  lab: "lab",
  routes: "routes",
  questEditor: "quest-editor",
  questDraft: "quest-draft:",
  classSeat: "class-seat:",
  classPacks: "class-packs:",
} as const;

/** A kind of saved record. */
export type RecordName = keyof typeof KEYS;

/** What the keys of all the records of one name start with. */
export const prefixOf = (name: RecordName): string => KEYS[name];

/**
 * Where a record is stored. No other code makes a key. A `place` after the first is for a record that has moved on from
 * a value that it could not read. Only the keys of packs number the first too.
 */
export function keyOf(name: RecordName, id = "", place = 1): string {
  return KEYS[name] + id + (place > 1 || name === "packs" ? `:${place}` : "");
}
