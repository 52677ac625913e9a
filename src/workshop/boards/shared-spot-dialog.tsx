import type { JSX } from "preact";
import type { Board, Spot } from "../../../content/schema/board";
import { listOf, t, words } from "../../platform";
import { Button, Dialog, spotName } from "../../ui";
import { edited, newId, saveEdits } from "../content";
import { editing } from "../view";
import { boardsWith, withOwnSpot } from "./sharing";

/** Asks, before a spot that other boards have is changed, whether this board is to have a copy of its own. */
export function SharedSpotDialog(props: { board: Board; spot: Spot; onClose: () => void }): JSX.Element {
  const { board, spot, onClose } = props;
  const others = boardsWith(edited.value, spot.id).filter(({ id }) => id !== board.id);
  function copy(): void {
    const id = newId("spot");
    saveEdits(withOwnSpot(board, spot, id));
    editing.value = { spot: id };
  }
  return (
    <Dialog name="workshop-shared" title={t("workshop.spot.edit", { name: spotName(spot.id) })} onClose={onClose}>
      <p>{t("workshop.spot.shared", { names: listOf(others.map(({ name }) => words(name))) })}</p>
      <Button primary autoFocus onPress={copy}>
        {t("workshop.spot.only-here")}
      </Button>
      <Button onPress={() => (editing.value = { spot: spot.id })}>{t("workshop.spot.everywhere")}</Button>
    </Dialog>
  );
}
