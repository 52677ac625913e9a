import { batch, effect } from "@preact/signals";
import { workOwner } from "../platform/packs/account";
import { keepInTab, readInTab } from "../platform/tab";
import { boardId, editing, importing, pasted, typing } from "./view";

/** Clears away whatever one owner left half done in this tab when the Workshop passes to another, and tells `onChange`. */
export function followOwner(onChange: () => void): () => void {
  return effect(() => {
    if (readInTab("workshop-owner") === workOwner.value) return;
    keepInTab("workshop-owner", workOwner.value);
    batch(() => {
      editing.value = typing.value = importing.value = boardId.value = null;
      pasted.value = "";
      onChange();
    });
  });
}
