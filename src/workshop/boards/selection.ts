import { computed, signal } from "@preact/signals";
import { entryOf } from "../../../content/content";
import { edited } from "../content";
import { boardId } from "../view";

/** The open board. If the one that was picked has gone, it is the game's usual one. */
export const openBoard = computed(
  () =>
    edited.value.boards.get(boardId.value ?? "") ?? entryOf(edited.value, "boards", edited.value.rules.defaults.board),
);

/** The spot that a press on a space puts down. Null rubs a space out. */
export const brush = signal<string | null>("blue-sky");
