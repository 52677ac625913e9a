import { signal } from "@preact/signals";

/** Where the teacher is. It lives in the address's fragment, so a reload, a bookmark and the browser's Back all work. */
export interface Place {
  invitation?: string;
  room?: string;
  /** A room of Hippo Pond, or `new` for the form that opens one. */
  pond?: string;
  view?: string;
  /** Which of the server's addresses pupils are given, when it is not the first. */
  address?: string;
}

const read = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** The teacher's place. Change it with {@link moveTo}. */
export const place = signal<Place>(read());

/** The page's address at another place. */
export function addressAt(next: Place): URL {
  const address = new URL(location.href);
  address.hash = `${new URLSearchParams(Object.entries(next).filter(([, value]) => value))}`;
  return address;
}

/** Goes to a place. With `replaceState`, the browser's history forgets the one that is left. */
export function moveTo(next: Place, how: "pushState" | "replaceState" = "pushState"): void {
  place.value = next;
  try {
    history[how](null, "", addressAt(next));
  } catch {
    // A sandboxed frame may not touch its history. The page works on without the change.
  }
}

/** Follows the browser's Back and Forward until the function that it gives is called. */
export function followPlace(): () => void {
  const follow = () => (place.value = read());
  addEventListener("hashchange", follow);
  return () => {
    removeEventListener("hashchange", follow);
    moveTo({}, "replaceState");
  };
}
