import { seedFrom } from "../../../components/random";
import { COLLECTIONS, type Content } from "../../../content/content";
import type { Pack } from "../../../content/schema/pack";
import { BASE_LANGUAGE, inLanguage } from "../../../content/text";

/** The id that says nothing about which pack it is. Many files have it. */
const UNNAMED = "my-pack";

/** An id made from a name. It is empty if the name has no Latin letter or digit. */
export function idFrom(name: string): string {
  const letters = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return (letters.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 64);
}

const idByContents = (pack: Pack): string => `${UNNAMED}-${(seedFrom(JSON.stringify(pack)) >>> 0).toString(36)}`;

/** The id to export a pack under. One with no name gets an id from its contents, so that it takes no other's place. */
export function exportId(pack: Pack): string {
  const id = idFrom(inLanguage(pack.name ?? "", BASE_LANGUAGE));
  return id === "" || id === UNNAMED ? idByContents(pack) : id;
}

function entriesOf(pack: Pack, builtIn?: Content): string[] {
  const entries = COLLECTIONS.flatMap((name) =>
    (pack[name] ?? []).filter(({ id }) => !builtIn?.[name].has(id)).map(({ id }) => `${name} ${id}`),
  );
  return builtIn ? entries : [...entries, ...(pack.place ?? []).map(({ board, space }) => `${board} ${space}`)];
}

/** The id to keep a pack under. An unnamed one is a new version of a kept one only if it has some of what that one adds. */
export function shelfId(pack: Pack, kept: Pack | null | undefined, builtIn: Content): string {
  if (pack.id !== UNNAMED || !kept) return pack.id;
  const before = [entriesOf(kept, builtIn), entriesOf(kept)].find(({ length }) => length > 0);
  const now = new Set(entriesOf(pack));
  return !before || before.some((entry) => now.has(entry)) ? pack.id : idByContents(pack);
}
