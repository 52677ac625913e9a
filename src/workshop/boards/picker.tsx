import type { JSX } from "preact";
import { t, words } from "../../platform";
import { edited } from "../content";
import { Menu } from "../fields";
import { boardId } from "../view";
import { openBoard } from "./selection";

/** Picks the open board. */
export function BoardPicker(): JSX.Element {
  const boards = [...edited.value.boards.values()].map(({ id, name, spaces }) => ({
    value: id,
    name: t("setup.board-size", { name: words(name), count: spaces.length }),
  }));
  return (
    <Menu
      label={t("setup.board")}
      value={openBoard.value.id}
      choices={boards}
      onChange={(id) => (boardId.value = id)}
    />
  );
}
