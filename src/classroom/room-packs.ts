import { effect } from "@preact/signals";
import type { Pack } from "../../content/schema/pack";
import { mods } from "../platform";

/** Makes a room's packs the only mods, until the function that it gives is called. The shelf may restack meanwhile. */
export function lendMods(packs: readonly Pack[]): () => void {
  let own = mods.peek();
  const stop = effect(() => {
    if (mods.value === packs) return;
    own = mods.value;
    mods.value = packs;
  });
  return () => (stop(), void (mods.value = own));
}
