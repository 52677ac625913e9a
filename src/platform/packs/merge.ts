import { EDITABLE, isSame } from "../../../content/edits";
import type { Pack } from "../../../content/schema/pack";
import { checksumOf } from "../../save/game";
import type { Work } from "../../save/packs";
import { freeId } from "./naming";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** What tells the items of a list apart: an entry's id, a placement's space, or else the item itself. */
const keyOf = (item: unknown): unknown => (isObject(item) ? (item.id ?? `${item.board} ${item.space}`) : item);

/** An item is taken whole, since half of one version of a card and half of another could be neither. */
function mergeLists(...lists: unknown[]): unknown[] {
  const [base, mine, theirs] = lists.map(
    (list = []) => new Map((list as unknown[]).map((item) => [keyOf(item), item])),
  );
  for (const [key, item] of base) if (!mine.has(key) && isSame(item, theirs.get(key))) theirs.delete(key);
  for (const [key, item] of mine) if (!isSame(item, base.get(key))) theirs.set(key, item);
  return [...theirs.values()];
}

/**
 * Joins two versions of some JSON that both began as `base`. Where both changed the same entry, `mine` wins, and an
 * entry that one changed and the other deleted is kept.
 */
export function mergeValues<Value>(base: Value, mine: Value, theirs: Value): Value {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (Array.isArray(mine) || Array.isArray(theirs)) return mergeLists(base, mine, theirs) as Value;
  if (!isObject(mine) || !isObject(theirs)) return mine ?? theirs;
  const before = isObject(base) ? base : undefined;
  const fields = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    mergeValues(before?.[key], mine[key], theirs[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The entries that `theirs` changed or added and that a merge has not kept. */
function lostFrom<Item extends { id: string }>(...lists: (readonly Item[] | undefined)[]): Item[] {
  const [base, theirs, merged] = lists.map((list = []) => new Map(list.map((item) => [item.id, item])));
  return [...theirs.values()].filter((item) => ![base, merged].some((list) => isSame(item, list.get(item.id))));
}

/**
 * Joins two devices' work, and loses nothing that either wrote. Where both changed one entry, `mine` stays in use and
 * the other is set aside. Of two versions of an added pack, the other is kept switched off.
 */
export function mergeWork(base: Work, mine: Work, theirs: Work): Work {
  const { shelf, own, setAside = [] } = mergeValues(base, mine, theirs);
  const versions = EDITABLE.flatMap((name) =>
    lostFrom<{ id: string }>(base.own[name], theirs.own[name], own[name]).map((entry): Pack => ({
      format: 1,
      id: `version-${checksumOf(entry) >>> 0}`,
      [name]: [entry],
    })),
  );
  const packs = [...shelf.packs];
  const contents = [base.shelf, theirs.shelf, shelf].map((each) => each.packs.map(({ id, json }) => ({ id, json })));
  for (const lost of lostFrom(...contents)) {
    const [id, file] = [freeId(lost.id, packs), theirs.shelf.packs.find((kept) => kept.id === lost.id)?.file ?? ""];
    packs.push({ id, file, on: false, json: { ...Object(lost.json), id } });
  }
  const names = [own.name, theirs.own.name];
  const isRenamedTwice = names.every((name) => name && typeof name === "string" && name !== base.own.name);
  return withSetAside(
    { shelf: { ...shelf, packs }, own: isRenamedTwice ? { ...own, name: [...new Set(names)].join(" / ") } : own },
    [...setAside, ...lostFrom(undefined, versions, setAside)],
  );
}

/** Some work with another list of versions set aside. */
export function withSetAside({ shelf, own }: Work, setAside: Pack[]): Work {
  return { shelf, own, ...(setAside.length > 0 && { setAside }) };
}
