import type { Content } from "../../content/content";
import { withoutSpot } from "./boards/board-rules";
import { boardsWith, isCityShared } from "./boards/sharing";
import { isRepeat } from "./cards/card-rules";
import { isSame, type Edit, type Editable } from "../../content/edits";

/** A card that another has come to repeat is put back hidden, since a pack may not ask one question twice. */
function cardReset(id: string, edited: Content, originals: Content): Edit[] {
  const original = originals.cards.get(id);
  const isTwin = original && isRepeat(original, edited.cards.values());
  return [{ collection: "cards", id, entry: isTwin ? { ...original, hidden: true } : undefined }];
}

/** A deleted spot leaves its spaces. */
function spotReset(id: string, edited: Content, originals: Content): Edit[] {
  const boards = originals.spots.has(id) ? [] : boardsWith(edited, id);
  return [
    { collection: "spots", id, entry: undefined },
    ...boards.map((board): Edit => ({ collection: "boards", id: board.id, entry: withoutSpot(board, id) })),
  ];
}

/** The cities that only this board has go back, or go away, with it. */
function boardReset(id: string, edited: Content, originals: Content): Edit[] {
  const board = originals.boards.get(id) ?? edited.boards.get(id);
  const cities = board?.cities.filter(({ city }) => !isCityShared(city, board, edited, originals)) ?? [];
  return [
    { collection: "boards", id, entry: undefined },
    ...cities.map(({ city }): Edit => ({ collection: "cities", id: city, entry: undefined })),
  ];
}

const RESETS = { cards: cardReset, spots: spotReset, boards: boardReset } satisfies Partial<Record<Editable, unknown>>;

/** The collections whose entries can be reset. */
export type Resettable = keyof typeof RESETS;

/** The edits that put an entry back to its original, or delete one that has none. There are none if it is as it was. */
export function resetOf(collection: Resettable, id: string, edited: Content, originals: Content): Edit[] {
  return RESETS[collection](id, edited, originals).filter(
    (edit) => !isSame(edit.entry ?? originals[edit.collection].get(edit.id), edited[edit.collection].get(edit.id)),
  );
}
