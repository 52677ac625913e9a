import { computed } from "@preact/signals";
import { currentAddress } from "../platform";
import { entry, navigate, type HistoryMove } from "../platform/router";

/** The fields after an address's `#`. They name a screen inside a page, so a reload, a bookmark and Back all work. */
export type Fragment = Record<string, string | undefined>;

const written = computed(() => new URL(entry.value.address).hash.slice(1));

/** The fragment of the page's address. Change it with {@link moveTo}. */
export const fragment = computed<Fragment>(() => Object.fromEntries(new URLSearchParams(written.value)));

/** The page's address with another fragment. */
export function addressAt(next: Fragment): URL {
  const address = currentAddress();
  address.hash = `${new URLSearchParams(Object.entries(next).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;
  return address;
}

/** Goes to another fragment. With `replaceState`, the browser's history forgets the one that is left. */
export function moveTo(next: Fragment, move?: HistoryMove): void {
  const address = addressAt(next);
  navigate(address, {}, address.hash.slice(1) === written.peek() ? "replaceState" : move);
}
