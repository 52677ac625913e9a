import { isSame } from "../../../content/edits";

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
 * Joins two versions of some work that both began as `base`. Where both changed the same entry, `mine` wins, and an
 * entry that one changed and the other deleted is kept.
 */
export function mergeWork<Value>(base: Value, mine: Value, theirs: Value): Value {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (Array.isArray(mine) || Array.isArray(theirs)) return mergeLists(base, mine, theirs) as Value;
  if (!isObject(mine) || !isObject(theirs)) return mine ?? theirs;
  const before = isObject(base) ? base : undefined;
  const fields = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    mergeWork(before?.[key], mine[key], theirs[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
