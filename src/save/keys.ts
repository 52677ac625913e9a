/** The key of everything that a device stores. One that ends in a colon is followed by an id. */
const KEYS = {
  settings: "settings",
  history: "history",
  game: "game:",
  arcade: "arcade",
  packs: "packs:",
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

/** Where a record is stored. No other code makes a key. */
export const keyOf = (name: RecordName, id = ""): string => KEYS[name] + id;
