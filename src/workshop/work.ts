import type { ParsedPack } from "../../content/check/pack";
import { loadBuiltInWords } from "../platform/built-in-words";
import { checkOver } from "../platform/packs/check";
import { own, ownInUse, packsBelow, refreshPacks } from "../platform/packs/shelf";
import { originals, steps } from "./bench";
import { withRepeatsHidden } from "./cards/card-rules";
import { EMPTY_PACK } from "../platform/packs/stack";

const FILE = "Workshop";

/**
 * All that has been made or changed in the Workshop, as one ordinary pack. It is checked over the packs that
 * are switched on, and may name what is in them. `pack` is null if `problems` holds an error.
 */
export async function workshopPack(): Promise<ParsedPack> {
  await refreshPacks();
  const { name } = own.value.peek();
  if (ownInUse.peek()?.cards) await loadBuiltInWords("game");
  const pack = ownInUse.peek() ?? { ...EMPTY_PACK, ...(name && { name }) };
  // Another tab, or a pack that was switched on since, may have brought a card's twin.
  const cards = pack.cards && { cards: withRepeatsHidden(pack.cards, originals.peek().cards.values()) };
  return checkOver(packsBelow.peek(), { ...pack, ...cards }, FILE);
}

/**
 * Checks a pack, given as JSON text or already parsed, and stores it in place of all the Workshop's work. That cannot be
 * undone. If `pack` comes back null, nothing has changed.
 */
export async function replaceWorkshopPack(source: unknown): Promise<ParsedPack> {
  await refreshPacks();
  const { pack, problems } = await checkOver(packsBelow.peek(), source, FILE);
  if (pack) {
    steps.value = [];
    await own.change(() => ({ ...pack, id: EMPTY_PACK.id }));
  }
  return { pack, problems };
}
