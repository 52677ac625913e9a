import { batch, effect, signal } from "@preact/signals";
import { keepInTab, readInTab } from "../platform/tab";
import { PLACE_FORMAT, readPlace, ROOMS, type Place, type Room } from "../save/workshop-place";

export { ROOMS, type Room };

const left = readPlace(readInTab("workshop"));

/** The open room. Like all else here it outlives the screen and a reload, so that a play-test comes back to where it began. */
export const room = signal(left.room);

/** The card or spot whose editor is open. */
export const editing = signal(left.editing);

/** What has been typed in that editor, finished or not. */
export const typing = signal(left.typing);

/** The board on the table, if it is not the game's usual one. */
export const boardId = signal(left.boardId);

/** What is in the import's box for pasted cells. */
export const pasted = signal(left.pasted);

/** The question file whose import is open, or `"empty"` while it waits for one. */
export const importing = signal<File | "empty" | null>(left.pasted ? "empty" : null);

effect(() => {
  const place: Place = {
    room: room.value,
    editing: editing.value,
    typing: typing.value,
    boardId: boardId.value,
    pasted: pasted.value,
  };
  keepInTab("workshop", { format: PLACE_FORMAT, ...place });
});

/** Opens a room, and closes any editor. */
export function goToRoom(next: Room): void {
  batch(() => {
    room.value = next;
    editing.value = typing.value = null;
  });
}
