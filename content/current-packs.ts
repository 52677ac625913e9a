import { mapPackTexts, translate, WORDED } from "./content";
import { markOutdated, outdatedIn, sourceOf } from "./outdated";
import type { Pack } from "./schema/pack";
import { byLanguage, isOutdated, OUTDATED, type Text } from "./text";

type Tables = NonNullable<Pack["translations"]>;

/** Copies a pack with every entry that holds words changed, each given with a key such as `cards.ships`. */
function mapEntries(pack: Pack, change: <Entry>(entry: Entry, key: string) => Entry): Pack {
  const lists = WORDED.filter((name) => pack[name]).map((name) => [
    name,
    pack[name]?.map((entry) => change(entry, `${name}.${entry.id}`)),
  ]);
  const strings = Object.entries(pack.strings ?? {}).map(([key, text]) => [
    key,
    change({ text }, `strings.${key}`).text,
  ]);
  return {
    ...pack,
    ...Object.fromEntries(lists),
    ...(pack.strings && { strings: Object.fromEntries(strings) }),
    ...(pack.rules && { rules: change(pack.rules, "rules") }),
    ...(pack.lab && { lab: change(pack.lab, "lab") }),
  };
}

/** The versions of everything that some packs hold, oldest first, by key. */
function versionsIn<Value>(
  packs: readonly Pack[],
  walk: (pack: Pack, visit: <Seen extends Value>(value: Seen, key: string) => Seen) => unknown,
): Map<string, Value[]> {
  const versions = new Map<string, Value[]>();
  for (const pack of packs)
    walk(pack, (value, key) => (versions.set(key, [...(versions.get(key) ?? []), value]), value));
  return versions;
}

/** A table does not say which words it translates. They are taken to be the first that its key ever had. */
function markTables(tables: Tables, pack: Pack, below: readonly Pack[], found: Set<string>): Tables {
  const [own, texts] = [[pack], below].map((packs) => versionsIn<Text>(packs, mapPackTexts));
  function isReworded(key: string): boolean {
    const [first, ...later] = texts.get(key) ?? [];
    const source = sourceOf(first ?? "") ?? "";
    return later.length > 0 && byLanguage(first)[source] !== byLanguage(later[later.length - 1])[source];
  }
  const marked: Tables = {};
  for (const [tag, table] of Object.entries(tables)) {
    for (const [key, words] of Object.entries(table).filter(([key]) => !own.has(key))) {
      const isLeftOver = !isOutdated(tag) && isReworded(key) && !pack.proofread?.includes(key.split(".", 2).join("."));
      if (isLeftOver) found.add(key);
      (marked[isLeftOver ? tag + OUTDATED : tag] ??= {})[key] = words;
    }
  }
  return marked;
}

const withTables = (pack: Pack): Pack => (pack.translations ? translate(pack, pack.translations) : pack);

/**
 * A pack with its translations of changed words marked as outdated, and the keys of what was marked. `below` must hold
 * every language. The entries that the pack lists as `proofread` are taken at their word.
 */
export function markPack(pack: Pack, below: readonly Pack[]): { pack: Pack; outdated: string[] } {
  const versions = versionsIn<unknown>(below.map(withTables), mapEntries);
  const proofread = new Set(pack.proofread);
  const found = new Set<string>();
  const marked = mapEntries(withTables(pack), <Entry>(entry: Entry, key: string) => {
    if (!versions.has(key) || proofread.has(key)) return entry;
    const next = markOutdated(entry, versions.get(key) as Entry[]);
    if (outdatedIn(next).length > outdatedIn(entry).length) found.add(key);
    return next;
  });
  if (pack.translations) marked.translations = markTables(pack.translations, pack, below, found);
  return { pack: found.size > 0 ? marked : pack, outdated: [...found] };
}

/** Packs as they are played over the built-in game: no translation of changed words passes as current. */
export function currentPacks(builtIn: readonly Pack[], packs: readonly Pack[]): Pack[] {
  return packs.reduce((done: Pack[], pack) => [...done, markPack(pack, [...builtIn, ...done]).pack], []);
}
