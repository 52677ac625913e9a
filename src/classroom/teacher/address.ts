import { computed } from "@preact/signals";
import { currentAddress } from "../../platform/address";
import { entry, navigate, type Move } from "../../platform/router";

/** Where the teacher is. It lives in the address's fragment, so a reload, a bookmark and the browser's Back all work. */
export interface Place {
  invitation?: string;
  room?: string;
  /** A room of Hippo Pond, or `new` for the form that opens one. */
  pond?: string;
  view?: string;
  /** The key in a projector's link. */
  watch?: string;
  /** Which of the server's addresses pupils are given, when it is not the first. */
  address?: string;
}

const fragment = computed(() => new URL(entry.value.address).hash.slice(1));

/** The teacher's place. Change it with {@link moveTo}. */
export const place = computed<Place>(() => Object.fromEntries(new URLSearchParams(fragment.value)));

/** The page's address at another place. */
export function addressAt(next: Place): URL {
  const address = currentAddress();
  address.hash = `${new URLSearchParams(Object.entries(next).filter(([, value]) => value))}`;
  return address;
}

/** Goes to a place. With `replaceState`, the browser's history forgets the one that is left. */
export function moveTo(next: Place, move?: Move): void {
  const address = addressAt(next);
  navigate(address, {}, address.hash.slice(1) === fragment.peek() ? "replaceState" : move);
}
