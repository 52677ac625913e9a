import { mapPackTexts, stackPacks } from "../../../../../content/content";
import type { Pack } from "../../../../../content/schema/pack";

/** One pack that does to a game what some packs do in order. */
export function asOnePack(packs: readonly Pack[], id: string): Pack {
  const stacked = stackPacks(packs);
  // Stacking works in the placements and translations for the packs' own entries. Those for the game under them must stay.
  const place = packs
    .flatMap((pack) => pack.place ?? [])
    .filter(({ board }) => !stacked.boards?.some((own) => own.id === board));
  const ownTexts = new Set<string>();
  mapPackTexts(stacked, (text, key) => (ownTexts.add(key), text));
  const translations: NonNullable<Pack["translations"]> = {};
  for (const [language, table] of packs.flatMap((pack) => Object.entries(pack.translations ?? {}))) {
    translations[language] = {
      ...translations[language],
      ...Object.fromEntries(Object.entries(table).filter(([key]) => !ownTexts.has(key))),
    };
  }
  const proofread = [...new Set(packs.flatMap((pack) => pack.proofread ?? []))];
  return {
    ...stacked,
    id,
    place: [...new Map(place.map((each) => [`${each.board} ${each.space}`, each])).values()],
    translations,
    ...(proofread.length > 0 && { proofread }),
  };
}
