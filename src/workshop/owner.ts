import { batch, effect } from "@preact/signals";
import { workOwner } from "../platform/packs/account";
import { boardId, editing, importing, pasted, typing } from "./place";

const KEY = "clean-air-trail:workshop-owner";
let lastOwner: string | undefined;

/** Notes who has this tab's Workshop, and tells whether somebody else had it before, even ahead of a reload. */
function hasChangedHands(owner: string): boolean {
  try {
    lastOwner ??= sessionStorage.getItem(KEY) ?? "";
    sessionStorage.setItem(KEY, owner);
  } catch {
    // Where the tab's storage is blocked, no typing outlives a reload either.
  }
  const before = lastOwner ?? owner;
  lastOwner = owner;
  return before !== owner;
}

/** Clears away whatever one owner left half done in this tab when the Workshop passes to another, and tells `onChange`. */
export function followOwner(onChange: () => void): () => void {
  return effect(() => {
    if (!hasChangedHands(workOwner.value ?? "")) return;
    batch(() => {
      editing.value = typing.value = importing.value = boardId.value = null;
      pasted.value = "";
      onChange();
    });
  });
}
